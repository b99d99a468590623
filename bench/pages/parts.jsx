import { ringStyle, TILE, VIEW } from './scene.js';

export const Art = ({ layer }) => <img {...layer.image} alt="" style={{ display: 'block' }} />;

/** A repeating background, one tile wider than the view, for contenders that have no ring. */
export const stripStyle = (layer) => ({
  ...ringStyle(layer),
  width: VIEW.width + TILE.width,
  backgroundImage: `url(${layer.image.src})`,
});

/** Where the pointer is, from −1 to 1 about the centre of the scene. */
export const deflectionOf = ({ pageX, pageY }) => ({
  x: (pageX / VIEW.width) * 2 - 1,
  y: (pageY / VIEW.height) * 2 - 1,
});
