import { useState } from 'react';
import { Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { OceanDay } from 'react-parallax-scene/scenery';
import kite from './kite.svg';

const STOPS = ['Gull Rock', 'Saltings', 'North Light', 'Little Haven', 'Seal Bay'];

export function App() {
  // One button pauses both scenes.
  const [paused, setPaused] = useState(false);
  return (
    <main>
      <OceanDay height="88svh" pointer tilt paused={paused} onPausedChange={setPaused}>
        <Layer
          src={kite}
          fit="contain"
          top="44%"
          right="10%"
          width={90}
          height="16%"
          depth={0.5}
          priority
        />
        <header>
          <h1>Leeward</h1>
          <p>Five islands, one ticket, no hurry.</p>
          <a href="#stops">See the stops</a>
        </header>
        <SceneControls />
      </OceanDay>
      <ParallaxScene id="stops" height={120} scroll={false} paused={paused}>
        <Layer drift={-30} gap={72} align="center" pauseOnHover>
          {STOPS.map((stop) => (
            <span key={stop}>{stop}</span>
          ))}
        </Layer>
      </ParallaxScene>
      <section>
        <h2>A boat every hour</h2>
        <p>Step off wherever you like the look of, and catch the next one.</p>
      </section>
    </main>
  );
}
