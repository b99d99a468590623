import { useEffect, useRef } from 'react';
import { deflectionOf, stripStyle } from '../parts.jsx';
import { SCENE_STYLE, SWAY, TILE } from '../scene.js';

/** No library: one requestAnimationFrame loop that writes one transform for each layer. */
function Together({ layers }) {
  const scene = useRef(null);
  useEffect(() => {
    const styles = [...scene.current.children].map(({ style }) => style);
    const sway = { x: 0, y: 0 };
    let aim = { x: 0, y: 0 };
    let previous = performance.now();
    const move = (event) => (aim = deflectionOf(event));

    function frame(now) {
      const share = 1 - Math.exp((previous - now) / 120);
      previous = now;
      sway.x += (aim.x * SWAY - sway.x) * share;
      sway.y += (aim.y * SWAY - sway.y) * share;
      const { scrollY } = window;
      layers.forEach(({ depth, drift }, index) => {
        const x = ((drift * now) / 1000 - (1 - depth) * sway.x - TILE.width) % TILE.width;
        const y = depth * scrollY - (1 - depth) * sway.y;
        styles[index].transform = `translate(${x}px,${y}px)`;
      });
      request = requestAnimationFrame(frame);
    }

    let request = requestAnimationFrame(frame);
    addEventListener('pointermove', move, { passive: true });
    return () => {
      cancelAnimationFrame(request);
      removeEventListener('pointermove', move);
    };
  }, [layers]);
  return (
    <div ref={scene} style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <div key={index} style={{ ...stripStyle(layer), willChange: 'transform' }} />
      ))}
    </div>
  );
}

export { Together as together };
