import type { ReactNode } from 'react';
import { Layer, SceneControls } from 'react-parallax-scene';
import { MistyForest } from 'react-parallax-scene/scenery';
import geese from './geese.svg?url';

/** A scene and its layers are one island, as React's context does not cross from one to another. */
export function Hero({ children }: { children: ReactNode }) {
  return (
    <MistyForest height="100svh" pointer tilt>
      <Layer
        src={geese}
        fit="contain"
        top="7%"
        right="8%"
        width="22vmin"
        height="9vmin"
        depth={0.7}
      />
      {children}
      <SceneControls />
    </MistyForest>
  );
}
