import { Parallax, ParallaxBackground, ParallaxConfig, SceneControls } from 'react-parallax-scene';
import { WinterNight } from 'react-parallax-scene/scenery';
import sea from './art/sea.webm';
import poster from './art/sea.webp';
import './MotionSwitch.css';

export function MotionSwitch() {
  return (
    <ParallaxConfig persist>
      <header className="site-header">
        <strong>Far North</strong>
        <SceneControls asChild>
          <button>Pause motion</button>
        </SceneControls>
      </header>
      <WinterNight height="70svh">
        <h1>Come for the snow</h1>
      </WinterNight>
      <section className="site-section">
        <ParallaxBackground>
          <video src={sea} poster={poster} autoPlay muted loop playsInline aria-hidden />
        </ParallaxBackground>
        <Parallax as="h2" y={[60, -60]}>
          Stay for the midnight sun
        </Parallax>
      </section>
    </ParallaxConfig>
  );
}
