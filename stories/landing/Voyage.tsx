import { Clouds, Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { Sky, Waves } from 'react-parallax-scene/scenery';
import { sea } from './colors.js';

const boat = (
  <svg aria-hidden viewBox="0 0 100 110" height="100%" style={{ position: 'absolute' }}>
    <path d="M52 2q-8 50-40 84h40z" fill="#fff3e0" />
    <path d="M56 14q26 30 34 72H56z" fill="#e2566a" />
    <path d="M52.5 0h3v92H98q-8 14-20 18H18Q8 104 4 92h48.5z" fill="#2a0f33" />
  </svg>
);

export function Voyage() {
  return (
    <ParallaxScene className="linger-voyage" scroll="cover" pointer tilt>
      <Sky colors={sea.sky} {...sea.sun} depth={0.6} />
      <Clouds {...sea.cloud} depth={0.6} top="28%" height="24%" density={0.4} />
      <Layer depth={0.5} top="8%" height="30%" align="center">
        <h2>
          Take the <em>long</em> way home
        </h2>
        <p className="linger-lead">The sun will wait until you have tied up.</p>
      </Layer>
      <Waves {...sea.calm} depth={0.6} height="42%" swell={0} drift={-3} />
      <Layer depth={0.35} left="62%" bottom="25.8%" height="17%">
        {boat}
      </Layer>
      <Waves {...sea.swell} seed={2} depth={0.35} height="28%" swell={0.6} drift={-12} />
      <Waves {...sea.rollers} seed={3} depth={0} height="17%" swell={1} drift={-26} />
      <SceneControls pauseLabel="Pause the sea" playLabel="Play the sea" />
    </ParallaxScene>
  );
}
