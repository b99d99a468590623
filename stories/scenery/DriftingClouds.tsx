import { useEffect } from 'react';
import {
  Clouds,
  Layer,
  ParallaxScene,
  SceneControls,
  useParallaxCamera,
} from 'react-parallax-scene';
import { Hills, Sky } from 'react-parallax-scene/scenery';
import { useHeldSide } from '../examples/useHeldSide.js';

const HAZE = '#f6eed6';

// From the horizon forwards: each range is nearer, darker and faster.
const RANGES = [
  {
    depth: 0.9,
    bottom: '27%',
    height: '25%',
    trees: 0,
    color: '#9dbfcd',
    light: '#c3d9d8',
    haze: '#e9ead9',
  },
  {
    depth: 0.6,
    bottom: '9%',
    height: '31%',
    trees: 0.4,
    color: '#579a92',
    light: '#96c5a2',
    haze: '#a9cdc6',
  },
  {
    depth: 0,
    bottom: '-12%',
    height: '42%',
    trees: 0.3,
    color: '#17494d',
    light: '#3d7f66',
    haze: '#4a9180',
  },
];

const button = {
  width: 44,
  height: 44,
  border: '1px solid #17384233',
  borderRadius: 22,
  background: '#fff',
  color: 'inherit',
  font: 'inherit',
  cursor: 'pointer',
  touchAction: 'none',
};

export function DriftingClouds({ drift = -3, rate = -0.01, walkingSpeed = 120 }) {
  const camera = useParallaxCamera();

  const { side, button: holds } = useHeldSide();
  useEffect(() => camera.setVelocity(side * walkingSpeed), [camera, side, walkingSpeed]);

  return (
    <ParallaxScene height="100svh" camera={camera}>
      <Sky colors={['#4f9bd9', '#8cc4ea', '#cfe6ee', HAZE, HAZE, HAZE]} orbX={0.8} orbY={0.47} />
      {/* A layer moves by −rate × the camera: walking right takes 1.2 px/s off the drift. */}
      <Clouds
        seed={4}
        density={0.6}
        top="26%"
        height="20%"
        opacity={0.7}
        drift={drift}
        rate={rate}
      />
      <Clouds seed={5} density={0.5} top="2%" height="34%" drift={drift} rate={rate} />
      {RANGES.map((range, index) => (
        <Hills key={range.depth} seed={index + 1} {...range} />
      ))}
      {/* It neither repeats nor has overscan, so the camera leaves it where it is. */}
      <Layer align="bottom">
        <article
          style={{
            maxWidth: 440,
            margin: '0 16px 76px',
            padding: '20px 24px',
            borderRadius: 16,
            background: '#fffdf5',
            boxShadow: '0 12px 40px #0c2a2a44',
            color: '#173842',
            font: '16px/1.5 system-ui, sans-serif',
          }}
        >
          <h1 style={{ margin: 0, font: '600 24px/1.2 Georgia, serif' }}>The long way home</h1>
          <p style={{ margin: '8px 0 14px' }}>
            The road ran on over the downs, and the clouds were in no hurry at all.
          </p>
          <div style={{ display: 'flex', gap: 12, alignItems: 'center', justifyContent: 'center' }}>
            <button aria-label="Walk left" style={button} {...holds(-1)}>
              ←
            </button>
            Hold an arrow to walk
            <button aria-label="Walk right" style={button} {...holds(1)}>
              →
            </button>
          </div>
        </article>
      </Layer>
      <SceneControls />
    </ParallaxScene>
  );
}
