import { MistyForest, MountainDusk, NightCity, OceanDay } from 'react-parallax-scene/scenery';

const SCENES = { MistyForest, MountainDusk, NightCity, OceanDay };

export function generated({ name }) {
  const Scene = SCENES[name];
  return <Scene height="100svh" pointer />;
}
