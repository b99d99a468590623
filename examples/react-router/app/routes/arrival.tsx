import { SceneControls } from 'react-parallax-scene';
import { OceanDay } from 'react-parallax-scene/scenery';
import { Link } from 'react-router';

export default function Arrival() {
  return (
    <main>
      <OceanDay height="100svh" pointer tilt>
        <header>
          <h1>The coast</h1>
          <Link to="/">Take the train back</Link>
        </header>
        <SceneControls />
      </OceanDay>
    </main>
  );
}
