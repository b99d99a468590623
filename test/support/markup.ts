/*
 * Selectors for what a test cannot give an id or a ref: the parts of a story or of a complete scene.
 */
export const SCENE = '.rps-scene';
/** A layer's root, which gets its `ref` and its attributes. */
export const LAYER = '.rps-layer';
/** One period of a ring. */
export const COPY = '.rps-copy';
