import type { CSSProperties } from 'react';
import { Layer, ParallaxScene, SceneControls, useParallaxFrame } from 'react-parallax-scene';
import { useHeldSide } from '../useHeldSide.js';
import nebula from './nebula.svg';
import planets from './planets.svg';
import ship from './ship.svg';
import farStars from './stars-far.svg';
import middleStars from './stars-middle.svg';
import nearStars from './stars-near.svg';

const SPEED = 260;
const RADIAN = 180 / Math.PI;
const HINT = 'Hold either side, or ← →, to turn';

const space: CSSProperties = {
  background: '#0d0b2b',
  color: '#dcd8ff',
  font: '500 15px system-ui, sans-serif',
  outlineOffset: -4,
  touchAction: 'none',
  userSelect: 'none',
};

function Ship({ turn }: { turn: number }) {
  useParallaxFrame(({ camera, delta }) => {
    const angle = camera.heading / RADIAN + turn * delta;
    camera.setHeading(angle * RADIAN);
    camera.setVelocity({ x: SPEED * Math.sin(angle), y: -SPEED * Math.cos(angle) });
  });
  return <img src={ship} alt="Your ship" draggable={false} style={{ display: 'block' }} />;
}

export function SpaceFlight() {
  const { side: turn, area } = useHeldSide();
  return (
    <ParallaxScene height="100svh" scroll={false} style={space} {...area(`Space flight. ${HINT}`)}>
      <Layer src={nebula} repeat="both" depth={0.94} />
      <Layer src={farStars} repeat="both" depth={0.88} />
      <Layer src={middleStars} repeat="both" depth={0.75} />
      <Layer src={planets} repeat="both" depth={0.6} />
      <Layer src={nearStars} repeat="both" depth={0} />
      <Layer align="center">
        <Ship turn={turn} />
      </Layer>
      <Layer bottom={28} align="bottom">
        {HINT}
      </Layer>
      <SceneControls />
    </ParallaxScene>
  );
}
