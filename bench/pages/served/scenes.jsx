import { MistyForest, MountainDusk, NightCity, OceanDay } from 'react-parallax-scene/scenery';

export const Scenes = () =>
  [MountainDusk, MistyForest, OceanDay, NightCity].map((Scene, index) => (
    <Scene key={index} height="100svh" pointer />
  ));
