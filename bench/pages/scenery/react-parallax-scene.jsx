import * as scenery from 'react-parallax-scene/scenery';

const SCENES = new Map(Object.entries(scenery));

export function generated({ name }) {
  const Scene = SCENES.get(name);
  return <Scene height="100svh" pointer />;
}
