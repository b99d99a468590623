import { ParallaxScene, useParallaxCamera, useParallaxFrame } from 'react-parallax-scene';
import { frames, show } from './index.js';

/** Inside a scene, makes the frame loop do the moving. */
export function KeepAwake({ onFrame = (_frame) => {} }) {
  useParallaxFrame(onFrame);
  return null;
}

/** The two ways that scroll is drawn. A wrapper with hidden overflow freezes a view timeline and a sticky box. */
export const SCROLL_DRIVERS = [
  ['the browser', {}],
  ['script', { overflowX: 'hidden' }],
] as const;

/** A page with room to scroll above and below. */
export function Page({ above = 0, style = {}, children }) {
  return <div style={{ paddingTop: above, paddingBottom: 3000, ...style }}>{children}</div>;
}

/** Shows a scene, and gives its camera with a `moveTo` that waits for the drawing. */
export async function showWithCamera(props, layers) {
  let camera;
  function Scene() {
    camera = useParallaxCamera();
    return (
      <ParallaxScene camera={camera} {...props}>
        {layers}
      </ParallaxScene>
    );
  }
  const view = await show(<Scene />);
  async function moveTo(point) {
    camera.moveTo(point);
    await frames(2);
  }
  return { ...view, camera, moveTo };
}
