import { createRoot } from 'react-dom/client';
import { MistyForest, MountainDusk, NightCity, OceanDay } from 'react-parallax-scene/scenery';

const SCENES = { MistyForest, MountainDusk, NightCity, OceanDay };

/** Renders the example, or else the complete scene, that the address names, with room to scroll. */
export function mount(examples) {
  const name = new URLSearchParams(location.search).get('page');
  const [Example, Scene] = [examples[name], SCENES[name]];
  createRoot(document.getElementById('root')).render(
    <>
      {Example ? <Example /> : <Scene height="100svh" pointer />}
      <div style={{ height: '100svh' }} />
    </>,
  );
}
