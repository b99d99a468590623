import { useEffect } from 'react';
import Rellax from 'rellax';
import { Art } from '../parts.jsx';
import { bandStyle, SCENE_STYLE, TILE, VIEW } from '../scene.js';

/** A speed of −1 moves a block 100 px down while it crosses the view. */
const speedOf = ({ depth }) => (-depth * (VIEW.height + TILE.height)) / 100;

function Scroll({ layers }) {
  useEffect(() => {
    const rellax = new Rellax('.rellax');
    return () => rellax.destroy();
  }, []);
  return (
    <div style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <div
          key={index}
          className="rellax"
          data-rellax-speed={speedOf(layer)}
          style={bandStyle(layer)}
        >
          <Art layer={layer} />
        </div>
      ))}
    </div>
  );
}

export { Scroll as scroll };
