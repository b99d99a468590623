import { Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import sea from './art/sea.webm';
import poster from './art/sea.webp';
import './VideoHero.css';

export function VideoHero() {
  return (
    <ParallaxScene className="video-hero" height="100svh" focus="70% 45%">
      <Layer cover depth={0.6}>
        <video src={sea} poster={poster} autoPlay muted loop playsInline aria-hidden />
      </Layer>
      <Layer style={{ background: 'linear-gradient(#0000 35%, #04101fe6)' }} />
      <Layer depth={0.25} left="6%" right="6%" bottom="16%" align="bottom left" opacity={[1, 0]}>
        <div>
          <h1>Take the night ferry</h1>
          <p>Board at sunset, and wake up in another country.</p>
        </div>
      </Layer>
      <SceneControls />
    </ParallaxScene>
  );
}
