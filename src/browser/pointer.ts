import { ZERO, type Vector } from '../core/vector.js';
import { listen, share, stopAll, windowOf, type Stop } from './listen.js';

/** Milliseconds for which the element's place is trusted, so that a move rarely reads layout. */
const PLACE_LIFETIME = 200;

/** A window's pointer events, and its scrolls, which move things under the pointer. */
const watchPointerEvents = /* @__PURE__ */ share<Window, PointerEvent>((view, notify) =>
  stopAll(
    listen(view, 'pointermove', notify),
    listen(view, 'scroll', notify),
    listen(view.document.documentElement, 'pointerleave', notify),
  ),
);

/**
 * Reports where a mouse or pen is, from −1 to 1 about an element's centre, and zero away from it.
 * It listens on the window, as a background is often under other things.
 */
export function watchPointer(element: Element, onMove: (deflection: Vector) => void): Stop {
  let place: DOMRect;
  let placedAt = -Infinity;

  function move(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    if (event.timeStamp - placedAt > PLACE_LIFETIME) {
      place = element.getBoundingClientRect();
      placedAt = event.timeStamp;
    }
    const x = ((event.clientX - place.left) / place.width) * 2 - 1;
    const y = ((event.clientY - place.top) / place.height) * 2 - 1;
    onMove(Math.abs(x) <= 1 && Math.abs(y) <= 1 ? { x, y } : ZERO);
  }

  return stopAll(
    watchPointerEvents(windowOf(element), (event) => {
      if (event.type === 'pointermove') move(event);
      else if (event.type === 'scroll') placedAt = -Infinity;
      else onMove(ZERO);
    }),
    () => onMove(ZERO),
  );
}
