import type { Subject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { watchNearness } from '../window/observer-pool.js';

/**
 * Puts what is far from the view at rest. Every scroll animation costs every scrolled frame, and a
 * browser that scrolls to something must find it where it will be, not where depth has taken it.
 */
export function restWhileAway({ root, box }: Subject): Cleanup {
  const element = box?.current!.closest('.rps-clip')!.firstElementChild ?? root.current!;
  const unwatch = watchNearness(root.current!, (isNear) => {
    element.toggleAttribute('data-away', !isNear);
    // To observe an element that moves costs more than its animations do, so it rests only until first near.
    if (isNear && !box) unwatch();
  });
  return combine(unwatch, () => element.removeAttribute('data-away'));
}
