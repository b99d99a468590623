import { Layer, ParallaxBackground, ParallaxScene } from 'react-parallax-scene';
import { ART, GAP, Marker, Space, swatch } from './support/parts.js';

/** A scene of 400 px, 1000 px down the page or a scroller. */
export function Depth({ scroll, depth, around }) {
  return (
    <div id="around" style={around}>
      <Space height={1000} />
      <ParallaxScene id="scene" scroll={scroll} height={400} style={GAP}>
        <Layer src={ART} depth={0.8} />
        <Layer tiles={[swatch('#00f', 133), swatch('#00f', 71)]} depth={0.3} />
        <Marker depth={depth} />
      </ParallaxScene>
      <Space />
    </div>
  );
}

export const Background = ({ scroll, depth }) => (
  <>
    <Space height={1000} />
    <section style={{ ...GAP, height: 400 }}>
      <ParallaxBackground scroll={scroll} depth={depth}>
        <div style={{ background: '#00f', display: 'grid', placeItems: 'center' }}>
          <div id="marker" style={{ width: 40, height: 40, background: '#0f0' }} />
        </div>
      </ParallaxBackground>
    </section>
    <Space />
  </>
);

/** Cyan multiplied with yellow is green. */
export const Blend = () => (
  <>
    <ParallaxScene height={400}>
      <Layer src={swatch('#ff0')} depth={0.8} />
      <Layer src={swatch('#0ff')} depth={0.4} style={{ mixBlendMode: 'multiply' }} />
    </ParallaxScene>
    <Space />
  </>
);
