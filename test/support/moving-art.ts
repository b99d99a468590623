/**
 * Selects the element that drift, travel and sway move: in the layer that `layer` selects, or in every
 * layer. It is a selector, so that a test in Node can hand it to a page.
 */
export const movingArt = (layer = '') => `${layer} .rps-track`.trim();
