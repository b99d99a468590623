import Link from 'next/link';
import { SceneControls } from 'react-parallax-scene';
import { NightCity } from 'react-parallax-scene/scenery';

export default function Night() {
  return (
    <main>
      <NightCity height="100svh" pointer tilt>
        <header>
          <h1>After dark</h1>
          <p>An hour above the city lights.</p>
          <Link href="/">Back to the dunes</Link>
        </header>
        <SceneControls />
      </NightCity>
    </main>
  );
}
