/** Keeps the animations of a `<Parallax>` out of the site's way. */
import { type Cleanup, combine, listen } from '../window/listen.js';
import type { Subject } from '../subject.js';
import type { Store } from '../window/store.js';
import { watchNearness } from '../window/observer-pool.js';
import { schedule } from '../window/scheduler.js';
import { report } from '../run-features.js';
import { partsWith, type Part } from '../parts.js';
import { leaveNoTrace, cssAnimationsOf, timedAnimationsOf } from '../animations.js';
import { isConstant } from '../../model/track.js';

/**
 * Takes the animations off an entrance that has finished, as they would keep it a stacking context and a
 * containing block. An empty one takes their place, and starts when the reader scrolls back into its range.
 */
function restOnceFinished(element: HTMLElement): Cleanup {
  function follow({ target, animationName }: AnimationEvent): void {
    if (target !== element) return;
    const own = cssAnimationsOf(element);
    // The event may be the site's, or that of an animation that has just been replaced.
    if (!own.some((each) => each.animationName === animationName)) return;
    element.toggleAttribute(
      'data-finished',
      own.every(({ playState }) => playState === 'finished'),
    );
  }
  return combine(
    listen(element, 'animationstart', follow),
    listen(element, 'animationend', follow),
    () => element.removeAttribute('data-finished'),
  );
}

/** Call what it returns once a part's loops have been made anew, and they go on from where they were. */
function noteTime({ element }: Part): () => void {
  const time = timedAnimationsOf(element)[0]?.currentTime ?? 0;
  return () => timedAnimationsOf(element).forEach((loop) => (loop.currentTime = time));
}

export function makeWay(subject: Subject, store: Store<Subject>): Cleanup {
  // What plays once is over soon, and must not be restarted.
  const parts = partsWith(subject, (effect) => !isConstant(effect)).filter(
    ({ effects }) => !effects.some(({ once }) => once),
  );
  const elements = parts.map(({ element }) => element);
  // Only near the view, as reading a style takes the longer the more timelines a page has.
  const unwatch = watchNearness(subject.root.current!, (isNear) => {
    if (!isNear) return;
    unwatch();
    // With our animations off, the site's own shows. Back on, they send the events that hydration missed.
    const turnedOff = elements.filter((each) => !each.hasAttribute('data-scripted'));
    const turn = (off: boolean): void =>
      turnedOff.forEach((each) => each.toggleAttribute('data-scripted', off));
    const restoreLoops = parts
      .filter(({ effects }) => effects.some(({ loop }) => loop))
      .map(noteTime);
    turn(true);
    schedule({
      read: () =>
        report(
          store,
          'hasOwnAnimation',
          elements.some((each) => getComputedStyle(each).animationName !== 'none'),
        ),
      write() {
        turn(false);
        for (const restore of restoreLoops) restore();
      },
    });
  });
  return combine(
    unwatch,
    ...parts.map(({ element, effects }) => leaveNoTrace(effects) && restOnceFinished(element)),
  );
}
