/** Keeps the animations of a `<Parallax>` out of the site's way. */
import { type Cleanup, combine, listen } from '../window/listen.js';
import type { Subject } from '../subject.js';
import type { Store } from '../window/store.js';
import { watchNearness } from '../window/observer-pool.js';
import { schedule } from '../window/scheduler.js';
import { report } from '../run-features.js';
import { leaveNoTrace } from '../parts.js';

/**
 * Takes the animations off an entrance that has finished, as they would keep it a stacking context and a
 * containing block. An empty one takes their place, and starts when the reader scrolls back into its range.
 */
function restOnceFinished(element: HTMLElement): Cleanup {
  function follow({ type, target, elapsedTime, animationName }: AnimationEvent): void {
    // No time has elapsed at the start of the range. The first animation is the one that ends last.
    if (
      target === element &&
      elapsedTime &&
      animationName === /rps-\w+/.exec(getComputedStyle(element).animationName)?.[0]
    )
      element.toggleAttribute('data-finished', type === 'animationend');
  }
  return combine(
    listen(element, 'animationstart', follow),
    listen(element, 'animationend', follow),
    () => element.removeAttribute('data-finished'),
  );
}

export function makeWay({ root, parts }: Subject, store: Store<Subject>): Cleanup {
  const element = root.current!;
  // Only near the view, as reading a style takes the longer the more timelines a page has.
  const unwatch = watchNearness(element, (isNear) => {
    if (!isNear) return;
    unwatch();
    // With our animations off, the site's own shows. Back on, they send the events that hydration missed.
    const wasScripted = element.hasAttribute('data-scripted');
    element.toggleAttribute('data-scripted', true);
    schedule({
      read: () =>
        report(store, 'hasOwnAnimation', getComputedStyle(element).animationName !== 'none'),
      write: () => element.toggleAttribute('data-scripted', wasScripted),
    });
  });
  return combine(unwatch, leaveNoTrace(parts.parallax!.effects!) && restOnceFinished(element));
}
