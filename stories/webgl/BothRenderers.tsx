import { Canvas } from '@react-three/fiber';
import { useEffect, useState, type CSSProperties } from 'react';
import { Clouds, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { Forest, Hills, Mountains, Sky } from 'react-parallax-scene/scenery';
import { CanvasBoundary, ParallaxScene as WebGLScene } from 'react-parallax-scene/three';

const layers = (
  <>
    <Sky />
    <Clouds height="35%" top="8%" />
    <Mountains snow={0.5} />
    <Hills />
    <Forest />
  </>
);

const HALF: CSSProperties = { position: 'relative', flex: '1 1 360px', minWidth: 0, margin: 0 };
const CAPTION: CSSProperties = {
  position: 'absolute',
  bottom: 16,
  left: 16,
  padding: '6px 14px',
  borderRadius: 16,
  background: '#14182b',
  color: '#fff',
  font: '600 14px system-ui, sans-serif',
};

function NoWebGL({ onShown }: { onShown: (isShown: true) => void }) {
  useEffect(() => onShown(true), [onShown]);
  return (
    <p style={{ margin: '40svh 24px 0', font: '16px system-ui, sans-serif', textAlign: 'center' }}>
      This needs WebGL, which is not available here.
    </p>
  );
}

export function BothRenderers({ velocity = 40 }) {
  const [paused, setPaused] = useState(false);
  // The canvas is ready later than the DOM scene, which waits so that the two stay in step.
  const [isReady, setReady] = useState(false);
  const scene = { velocity, paused: paused || !isReady, pointer: true, children: layers };
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 4, height: '100svh' }}>
      <figure style={HALF}>
        <ParallaxScene {...scene} height="100%" style={{ position: 'absolute' }} />
        <figcaption style={CAPTION}>DOM</figcaption>
      </figure>
      <figure style={HALF}>
        <CanvasBoundary fallback={<NoWebGL onShown={setReady} />}>
          <Canvas
            onCreated={() => setReady(true)}
            frameloop="demand"
            style={{ position: 'absolute' }}
          >
            <WebGLScene {...scene} />
          </Canvas>
        </CanvasBoundary>
        <figcaption style={CAPTION}>WebGL</figcaption>
      </figure>
      <SceneControls paused={paused} onPausedChange={setPaused} />
    </div>
  );
}
