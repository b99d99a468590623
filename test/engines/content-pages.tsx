import { Layer, Parallax, ParallaxScene } from 'react-parallax-scene';
import { Space } from './support/parts.js';

export const Entrance = () => (
  <>
    <Space height={1000} />
    <Parallax id="card" scroll="enter" y={[48, 0]} opacity={[0, 1]} style={{ height: 100 }}>
      <div id="overlay" style={{ position: 'fixed', top: 0, width: 5, height: 5 }} />
    </Parallax>
    <Space height={1000} />
    <Parallax id="footer" y={[48, 0]} opacity={[0, 1]} style={{ height: 100 }} />
  </>
);

export const Story = () => (
  <>
    <style>{'html,body{overflow-x:hidden}'}</style>
    <Space height={500} />
    <ParallaxScene id="story" scroll="pin" distance={1000}>
      <Layer id="slide" x={[0, 100]}>
        Text
      </Layer>
    </ParallaxScene>
    <Space />
  </>
);
