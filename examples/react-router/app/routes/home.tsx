import { SceneControls } from 'react-parallax-scene';
import { MountainDusk } from 'react-parallax-scene/scenery';
import { Link } from 'react-router';

export default function Home() {
  return (
    <main>
      {/* The camera travels, so the land goes by as it does from a train. */}
      <MountainDusk height="100svh" seed={7} velocity={40} pointer tilt>
        <header>
          <h1>Sleeper</h1>
          <p>Board at dusk. Cross the mountains in your sleep.</p>
          <Link to="/arrival">See where you wake</Link>
        </header>
        <SceneControls />
      </MountainDusk>
      <section>
        <h2>A bed with a view</h2>
        <p>Every cabin has a window at pillow height, and a blind for when you have seen enough.</p>
      </section>
    </main>
  );
}
