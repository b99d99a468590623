import * as scenery from 'react-parallax-scene/scenery';

export function generated({ name }) {
  const Scene = scenery[name];
  return <Scene height="100svh" pointer />;
}
