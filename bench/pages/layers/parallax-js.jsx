import Parallax from 'parallax-js';
import { useEffect, useRef } from 'react';
import { bandStyle, SCENE_STYLE, SWAY, VIEW } from '../scene.js';

function Pointer({ layers }) {
  const scene = useRef(null);
  useEffect(() => {
    const parallax = new Parallax(scene.current, {
      scalarX: (SWAY / VIEW.width) * 100,
      scalarY: (SWAY / VIEW.height) * 100,
      calibrateY: false,
    });
    return () => parallax.destroy();
  }, []);
  // The library puts each layer at the scene's top left, so the art is placed inside it.
  return (
    <div ref={scene} style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <div key={index} data-depth={1 - layer.depth}>
          <img {...layer.image} alt="" style={bandStyle(layer)} />
        </div>
      ))}
    </div>
  );
}

export { Pointer as pointer };
