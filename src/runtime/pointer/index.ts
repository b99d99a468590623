import { deflect } from '../../model/smoothing.js';
import { ZERO, type Vector } from '../../model/vector.js';
import { listen, combine, windowOf, type Cleanup } from '../window/listen.js';
import { share } from '../window/subscriptions.js';
import type { SceneSubject } from '../subject.js';
import { stageOf } from '../stage/stage.js';

/** The share of the way to the edge in which a steering pointer counts as centred. */
const STEERING_DEAD_ZONE = 0.04;
/** Milliseconds for which the element's place is trusted, so that a move rarely reads layout. */
const PLACE_LIFETIME = 200;

/** A window's pointer events, and its scrolls, which move things under the pointer. */
const watchPointerEvents = /* @__PURE__ */ share<Window, PointerEvent>((view, notify) =>
  combine(
    listen(view, 'pointermove', notify),
    listen(view, 'scroll', notify),
    listen(view.document.documentElement, 'pointerleave', notify),
  ),
);

/**
 * Reports where a mouse or pen is, from −1 to 1 about an element's centre, and zero away from it.
 * It listens on the window, as a background is often under other things.
 */
function watchPointer(
  element: Element,
  deadZone: number,
  onMove: (deflection: Vector) => void,
): Cleanup {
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
    onMove(
      Math.abs(x) <= 1 && Math.abs(y) <= 1
        ? { x: deflect(x, deadZone, 1), y: deflect(y, deadZone, 1) }
        : ZERO,
    );
  }

  return combine(
    watchPointerEvents(windowOf(element), (event) => {
      if (event.type === 'pointermove') move(event);
      else if (event.type === 'scroll') placedAt = -Infinity;
      else onMove(ZERO);
    }),
    () => onMove(ZERO),
  );
}

export function start({ root, rules, scene }: SceneSubject): Cleanup {
  const deadZone = rules.pointer === 'steer' ? STEERING_DEAD_ZONE : 0;
  return stageOf(scene).steerBy('pointer', (onMove) =>
    watchPointer(root.current!, deadZone, onMove),
  );
}
