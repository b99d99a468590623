import exported from 'react-fast-marquee';
import { Art } from '../parts.jsx';
import { ringStyle, SCENE_STYLE } from '../scene.js';

// The package is CommonJS, which an ES module sees whole.
const Marquee = exported.default;

function Drift({ layers }) {
  return (
    <div style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <Marquee key={index} autoFill speed={-layer.drift} style={ringStyle(layer)}>
          <Art layer={layer} />
        </Marquee>
      ))}
    </div>
  );
}

export { Drift as drift };
