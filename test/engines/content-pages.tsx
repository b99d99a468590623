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

const RISE = { once: true, y: [32, 0], opacity: [0, 1] };

export const Once = ({ duration }) => (
  <>
    <Parallax
      {...RISE}
      id="headline"
      className="title"
      duration={duration}
      style={{ height: 50 }}
    />
    <Space height={1000} />
    <Parallax {...RISE} stagger={0.05} duration={0.1}>
      <div style={{ height: 50 }} />
      <div id="card" style={{ height: 50 }} />
    </Parallax>
    <Space />
  </>
);

export const Poster = () => (
  <Parallax id="poster" lean={20} style={{ width: 300, height: 400, overflow: 'hidden' }}>
    <Parallax id="title" z={60} style={{ width: 40, height: 40, margin: '180px 130px' }} />
  </Parallax>
);

export const Custom = () => (
  <>
    <Space height={1000} />
    <Parallax scroll="enter" keyframes={{ '--size': ['0px', '200px'] }} style={{ height: 100 }}>
      <div id="bar" style={{ width: 'var(--size)', height: 5 }} />
    </Parallax>
    <Space />
  </>
);
