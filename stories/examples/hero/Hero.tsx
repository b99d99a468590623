import type { CSSProperties } from 'react';
import { Clouds, Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import buttes from './buttes.svg';
import cacti from './cacti.svg';
import cloud from './cloud.svg';
import mesas from './mesas.svg';
import sky from './sky.svg';

const headline: CSSProperties = {
  margin: 0,
  color: '#fff3dc',
  font: '700 min(max(5.25rem, 12vw), 22svh)/0.9 Georgia, serif',
  letterSpacing: '-0.03em',
};

const link: CSSProperties = {
  padding: '0.85em 1.8em',
  borderRadius: '2em',
  background: '#24122f',
  boxShadow: '0 0 0 2px #fff3dc',
  outlineOffset: 5,
  color: '#fff3dc',
  font: '600 max(1rem, 1.9svh) system-ui, sans-serif',
  textDecoration: 'none',
};

export function Hero() {
  return (
    <ParallaxScene height="100svh" focus="50% 70%" pointer tilt style={{ background: '#453c7a' }}>
      <Layer src={sky} depth={1} priority />
      <Clouds src={cloud} depth={0.9} top="4%" height="30%" density={0.3} />
      <Layer src={mesas} depth={0.8} />
      <Layer depth={0.7} left={24} right={24} bottom="55%" align="bottom">
        <h1 style={headline}>Far Country</h1>
      </Layer>
      <Layer src={buttes} depth={0.45} />
      <Layer src={cacti} />
      <Layer bottom="7%" align="bottom">
        <a href="#route" target="_self" style={link}>
          See the route
        </a>
      </Layer>
      <SceneControls />
    </ParallaxScene>
  );
}
