import { useGSAP } from '@gsap/react';
import gsap from 'gsap';
import { useRef } from 'react';
import { stripStyle } from '../parts.jsx';
import { SCENE_STYLE, TILE } from '../scene.js';

gsap.registerPlugin(useGSAP);

function Drift({ layers }) {
  const scene = useRef(null);
  useGSAP(() => {
    layers.forEach((layer, index) =>
      gsap.to(scene.current.children[index], {
        x: -TILE.width,
        duration: TILE.width / -layer.drift,
        ease: 'none',
        repeat: -1,
      }),
    );
  });
  return (
    <div ref={scene} style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <div key={index} style={{ ...stripStyle(layer), willChange: 'transform' }} />
      ))}
    </div>
  );
}

export { Drift as drift };
