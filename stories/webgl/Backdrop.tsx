import { Canvas } from '@react-three/fiber';
import { useState, type CSSProperties } from 'react';
import { SceneControls } from 'react-parallax-scene';
import { CanvasBoundary, ParallaxScene, type ParallaxSceneProps } from 'react-parallax-scene/three';

const MESSAGE: CSSProperties = {
  display: 'grid',
  placeItems: 'center',
  height: '100%',
  margin: 0,
  paddingInline: 24,
  color: '#fff',
  font: '16px system-ui, sans-serif',
  textAlign: 'center',
};

/** A WebGL scene that fills the window, with its controls and some page to scroll below it. */
export function Backdrop({ moves = true, ...scene }: ParallaxSceneProps & { moves?: boolean }) {
  const [paused, setPaused] = useState(false);
  return (
    <div style={{ paddingBottom: '60svh', background: '#14182b' }}>
      <div style={{ position: 'relative', height: '100svh' }}>
        <CanvasBoundary
          fallback={<p style={MESSAGE}>This needs WebGL, which is not available here.</p>}
        >
          <Canvas
            frameloop="demand"
            resize={{ scroll: false }}
            camera={{ fov: 30, position: [0, 0, 20] }}
            flat
          >
            <ParallaxScene pointer tilt paused={paused} {...scene} />
          </Canvas>
        </CanvasBoundary>
        <SceneControls paused={paused} onPausedChange={moves ? setPaused : undefined} />
      </div>
    </div>
  );
}
