import { Layer, ParallaxScene } from 'react-parallax-scene';
import { boxOf, SWAY, TILE, VIEW } from '../scene.js';

function Bands({ layers, ...scene }) {
  return (
    <ParallaxScene height={VIEW.height} sway={SWAY} {...scene}>
      {layers.map((layer, index) => (
        <Layer key={index} src={layer.image} depth={layer.depth} {...boxOf(layer)} />
      ))}
    </ParallaxScene>
  );
}

function Rings({ layers, ...scene }) {
  return (
    <ParallaxScene height={VIEW.height} sway={SWAY} {...scene}>
      {layers.map(({ image, depth, drift, top }, index) => (
        <Layer key={index} src={image} depth={depth} drift={drift} top={top} height={TILE.height} />
      ))}
    </ParallaxScene>
  );
}

function Scenes({ scenes, ...props }) {
  return Array.from({ length: scenes }, (_, index) => (
    <div key={index} style={{ marginBottom: VIEW.height }}>
      <Rings pointer {...props} />
    </div>
  ));
}

/** One ring of square tiles, each a file of its own. */
function LongRing({ tiles, ...scene }) {
  const images = Array.from({ length: tiles }, (_, index) => ({
    src: `/tiles/${index}.png`,
    width: 160,
    height: 160,
  }));
  return (
    <ParallaxScene height={VIEW.height} {...scene}>
      <Layer tiles={images} drift={-120} top={200} height={160} />
    </ParallaxScene>
  );
}

export const drift = (props) => <Rings scroll={false} {...props} />;
export const scroll = (props) => <Bands {...props} />;
export const pointer = (props) => <Bands scroll={false} pointer {...props} />;
export const together = (props) => <Rings pointer {...props} />;
export { Scenes as scenes, LongRing as ring };
