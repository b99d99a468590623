import type { Vector } from '../../model/vector.js';

/** A length of an element's layout in pixels, with its fraction, whatever transforms it is under. */
export function layoutLength(element: Element, property: string): number {
  // With no layout, as under `display: none`, the value is not in pixels and counts as 0.
  const length =
    Number(getComputedStyle(element).getPropertyValue(property).replace('px', '')) || 0;
  // Layout rounds to 1/64 of a device pixel, which a long journey would multiply.
  return Math.abs(length - Math.round(length)) < 0.02 ? Math.round(length) : length;
}

export function layoutSize(element: Element): Vector {
  return { x: layoutLength(element, 'width'), y: layoutLength(element, 'height') };
}

/** Whether a ring's pane is in normal flow, inside its layer's padding, as in a strip that gives its scene a height. */
export function isInFlow(pane: Element): boolean {
  return getComputedStyle(pane).position === 'relative';
}
