import { Art, stripStyle } from '../parts.jsx';
import { bandStyle, SCENE_STYLE } from '../scene.js';

function Bands({ layers }) {
  return (
    <div style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <div key={index} style={bandStyle(layer)}>
          <Art layer={layer} />
        </div>
      ))}
    </div>
  );
}

function Strips({ layers }) {
  return (
    <div style={SCENE_STYLE}>
      {layers.map((layer, index) => (
        <div key={index} style={stripStyle(layer)} />
      ))}
    </div>
  );
}

export { Strips as drift, Bands as scroll, Bands as pointer, Strips as together };
