import { useEffect, useRef } from 'react';
import { Art, deflectionOf, stripStyle } from '../parts.jsx';
import { bandStyle, SCENE_STYLE, SWAY, TILE } from '../scene.js';

/** No library: one requestAnimationFrame loop that writes one transform for each layer. */
function useLoop(layers, placeOf) {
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
      const place = placeOf(sway, now);
      layers.forEach((layer, index) => {
        const [x, y] = place(layer);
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
  }, [layers, placeOf]);
  return scene;
}

function swayed({ x, y }) {
  return ({ depth }) => [-(1 - depth) * x, -(1 - depth) * y];
}

function movedByAll(sway, now) {
  const { scrollY } = window;
  return ({ depth, drift }) => [
    ((drift * now) / 1000 - (1 - depth) * sway.x - TILE.width) % TILE.width,
    depth * scrollY - (1 - depth) * sway.y,
  ];
}

function Pointer({ layers }) {
  return (
    <div ref={useLoop(layers, swayed)} style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <div key={index} style={{ ...bandStyle(layer), willChange: 'transform' }}>
          <Art layer={layer} />
        </div>
      ))}
    </div>
  );
}

function Together({ layers }) {
  const scene = useLoop(layers, movedByAll);
  return (
    <div ref={scene} style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <div key={index} style={{ ...stripStyle(layer), willChange: 'transform' }} />
      ))}
    </div>
  );
}

export { Pointer as pointer, Together as together };
