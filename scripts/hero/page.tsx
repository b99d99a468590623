import '@fontsource-variable/fraunces/opsz.css';
import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { Layer, useParallaxCamera } from 'react-parallax-scene';
import { MountainDusk, mountainDuskPalette } from 'react-parallax-scene/scenery';

const headline = (
  <Layer depth={0.95} top="8%" height="36%" align="center">
    <h1 style={{ margin: 0, font: '600 24vh/1 "Fraunces Variable"', letterSpacing: '-0.03em' }}>
      Into the wild
    </h1>
  </Layer>
);

function Page() {
  const camera = useParallaxCamera();

  useEffect(() => {
    /** Shows the scene at a point of the loop, from 0 to 1: the camera swings and the page scrolls. */
    async function pose(phase: number) {
      const angle = phase * 2 * Math.PI;
      camera.moveTo({ x: innerWidth * 0.09 * Math.sin(angle), y: 0 });
      scrollTo(0, innerHeight * 0.16 * Math.sin(angle / 2) ** 4);
      await document.fonts.ready;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
    Object.assign(window, { pose });
  }, [camera]);

  // Paused, because drift never comes back to where it began. The camera and scrolling go on.
  return (
    <div style={{ height: '200vh', background: mountainDuskPalette.near }}>
      <MountainDusk height="100vh" camera={camera} paused midground={headline} />
    </div>
  );
}

createRoot(document.getElementById('root')!).render(<Page />);
