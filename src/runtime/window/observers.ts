/** An element's lengths, and whether it can be seen. */
import type { Vector } from '../../model/vector.js';
import { combine, listen, type Cleanup } from './listen.js';
import { share } from './subscriptions.js';
import { watchWithin } from './observer-pool.js';

export const watchOnScreen = /* @__PURE__ */ watchWithin('0px');

const watchTab = /* @__PURE__ */ share<Document, Event>((page, notify) =>
  listen(page, 'visibilitychange', notify),
);

/** Reports whether an element is on screen in a tab that shows. */
export function watchVisibility(element: Element, onChange: (visible: boolean) => void): Cleanup {
  const page = element.ownerDocument;
  let onScreen = false;
  function report(isOnScreen: boolean): void {
    onScreen = isOnScreen;
    onChange(onScreen && page.visibilityState !== 'hidden');
  }
  return combine(
    watchOnScreen(element, report),
    watchTab(page, () => report(onScreen)),
  );
}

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
