// A Server Component: the scene needs no 'use client' of yours.
import Link from 'next/link';
import { Clouds, Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import balloon from './art/balloon.png';
import farDunes from './art/far-dunes.svg';
import mesas from './art/mesas.svg';
import nearDunes from './art/near-dunes.svg';
import sky from './art/sky.jpg';

export default function Home() {
  return (
    <main>
      <ParallaxScene height="100svh" focus="66% 70%" pointer tilt>
        <Layer src={sky} depth={1} priority />
        <Clouds
          variant="wisps"
          color="#ffd9c2"
          density={0.4}
          top="30%"
          height="30%"
          opacity={0.6}
        />
        <Layer
          tiles={[{ gap: '22%' }, balloon, { gap: '85%' }]}
          top="50%"
          height="7%"
          depth={0.85}
          drift={4}
        />
        <Layer src={mesas} repeat="x" bottom={0} height="42%" depth={0.75} />
        <Layer
          tiles={[{ gap: '68%' }, balloon, { gap: '50%' }]}
          top="46%"
          height="20%"
          depth={0.6}
          drift={9}
        />
        <Layer height="56%" depth={0.5} align="center" opacity={[1, 0]}>
          <header>
            <h1>Updraft</h1>
            <p>Balloon flights over the dunes, every dawn.</p>
            <Link href="/night">Or fly by night</Link>
          </header>
        </Layer>
        <Layer src={farDunes} repeat="x" bottom={0} height="26%" depth={0.35} />
        <Layer src={nearDunes} repeat="x" bottom={0} height="18%" depth={0} />
        <SceneControls />
      </ParallaxScene>
      <section>
        <h2>Up before the sun</h2>
        <p>We leave the ground in the dark, and go wherever the morning wind is going.</p>
      </section>
    </main>
  );
}
