/**
 * Selects the element that drift, travel and sway move: in the layer that `layer` selects, or in every
 * layer. It is a selector, so that a test in Node can hand it to a page.
 */
export const movingArt = (layer = '') => `${layer} :is(.rps-mover,.rps-layer>.rps-art)`.trim();

/** How far a layer's art has moved in its box. The room that it has past the box is left out. */
export function shiftOfArt(layer) {
  const art = layer.querySelector(movingArt());
  const [own, box] = [art, layer].map((each) => each.getBoundingClientRect());
  const { left, top } = getComputedStyle(art.closest('.rps-room') ?? art);
  return { x: own.x - box.x - parseFloat(left), y: own.y - box.y - parseFloat(top) };
}
