import { Clouds } from 'react-parallax-scene';
import { Forest, Hills, Mountains, Sky } from 'react-parallax-scene/scenery';
import { servedAs } from '../support/live-source.js';
import balloonUrl from './balloon.png';
import coastUrl from './coast.svg';

export const HEIGHT = 340;

/** Pixel art, 18 × 21. */
export const balloon = servedAs('/balloon.png', balloonUrl);
/** A painting of 1600 × 900, with a lighthouse whose lamp is at 1040, 380. */
export const coast = servedAs('/coast.svg', coastUrl);

export const headline = {
  margin: 0,
  color: '#12305a',
  font: '800 clamp(36px, 7vw, 72px)/1 system-ui',
};

/** Elements and not components, so that the shown source spells them out. */
export const far = (
  <>
    <Sky orbX={0.85} orbY={0.18} />
    <Clouds top="14%" />
    <Mountains snow={0.5} />
  </>
);

export const near = (
  <>
    <Hills height="34%" />
    <Forest depth={0.1} height="26%" />
  </>
);
