import { Layer, ParallaxConfig, ParallaxScene, SceneControls } from 'react-parallax-scene';
import './ScrollMarquee.css';

const boost = { factor: 0.8, reverse: true };

export function ScrollMarquee() {
  return (
    <ParallaxConfig>
      <section className="marquee">
        <ParallaxScene height="auto" scroll={false}>
          <Layer drift={-50} boost={boost} gap="0.6em">
            <p>Fresh bread</p>
            <p aria-hidden>•</p>
            <p>Slow coffee</p>
            <p aria-hidden>•</p>
          </Layer>
        </ParallaxScene>
        <ParallaxScene height="auto" scroll={false}>
          <Layer drift={50} boost={boost} gap="0.6em">
            <em>Open from seven until the last loaf.</em>
          </Layer>
        </ParallaxScene>
        <SceneControls />
      </section>
    </ParallaxConfig>
  );
}
