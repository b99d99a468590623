import { Layer, Parallax, ParallaxScene } from 'react-parallax-scene';
import { MountainDusk, paletteFrom } from 'react-parallax-scene/scenery';
import { Space } from './support/parts.js';

export const Gallery = (scene) => (
  <>
    <Parallax
      id="bar"
      follow="tour"
      x={[0, 100]}
      style={{ position: 'fixed', width: 5, height: 5 }}
    />
    <ParallaxScene scroll="pin" timeline="tour" distance="auto" pan={{ x: 'content' }} {...scene}>
      <Layer align="left">
        <div id="row" style={{ width: 1800, height: 100 }} />
      </Layer>
      <Parallax id="part" y={[0, 200]} style={{ height: 5 }} />
    </ParallaxScene>
    <Space />
  </>
);

/** Its gallery is far longer than the server takes it to be. */
export const LongGallery = ({ smooth }) => (
  <>
    {smooth && <style>{'html{scroll-behavior:smooth}'}</style>}
    <Space />
    <ParallaxScene scroll="pin" distance="auto" pan={{ x: 'content' }}>
      <Layer align="left">
        <div style={{ width: 4000, height: 100 }} />
      </Layer>
    </ParallaxScene>
    <Space />
    <Space />
    <div id="end">End</div>
    <Space />
  </>
);

export const TallGallery = () => (
  <>
    <ParallaxScene scroll="pin" distance="auto" pan={{ x: 'content' }}>
      <Layer align="left">
        <div style={{ width: 1800, paddingTop: 700, background: '#00f' }}>
          <a
            id="foot"
            href="#foot"
            aria-label="Foot"
            style={{
              display: 'block',
              width: 50,
              height: 50,
              marginLeft: 'auto',
              background: '#0f0',
            }}
          />
        </div>
      </Layer>
    </ParallaxScene>
    <Space />
  </>
);

export const TallHero = () => (
  <>
    <ParallaxScene height={300}>
      <Layer align="center" depth={0.4}>
        <div id="text" style={{ width: 600, paddingBottom: 400, background: '#00f' }}>
          Text
        </div>
        <a
          id="foot"
          href="#foot"
          aria-label="Foot"
          style={{ display: 'block', width: 50, height: 50, background: '#0f0' }}
        />
      </Layer>
    </ParallaxScene>
    <Space />
  </>
);

export const TallStory = () => (
  <ParallaxScene scroll="pin" distance={500}>
    <div style={{ height: 900 }}>Text</div>
  </ParallaxScene>
);

export const Stack = () => (
  <div>
    {[900, 300, 300].map((height, index) => (
      <Parallax key={index} id={`card${index}`} scroll="stack" x={[0, 100]} style={{ height }} />
    ))}
    <Space />
  </div>
);

/** The second card touches the first at a scroll of 100, and the third the second at 370. */
export const SteppedStack = () => (
  <div style={{ paddingTop: 140 }}>
    {[300, 100, 800].map((height, index) => (
      <Parallax
        key={index}
        id={`card${index}`}
        scroll="stack"
        top={40 + 30 * index}
        x={[0, 100]}
        style={{ height }}
      />
    ))}
    <Space />
  </div>
);

export const Linked = () => (
  <>
    <a id="link" href="#story" style={{ position: 'fixed' }}>
      Story
    </a>
    <Space />
    <ParallaxScene id="story" scroll="pin" distance={1000} style={{ scrollMarginTop: 20 }} />
    <Space />
  </>
);

const DAY = ['dawn', 'day', 'night'].map((time) => paletteFrom('#2563eb', { time }));

export const Day = () => (
  <>
    <MountainDusk scroll="pin" distance={1000} palette={DAY}>
      <h1 id="headline">Day</h1>
    </MountainDusk>
    <Space />
  </>
);
