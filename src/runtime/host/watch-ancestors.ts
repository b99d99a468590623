import { report } from '../run-features.js';
import { lineOf, watchStyles } from '../scroll/ancestors.js';
import type { Subject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { watchNearness } from '../window/observer-pool.js';
import type { Store } from '../window/store.js';

function isPlain(element: Element): boolean {
  const { overflow, position, transform, translate, scale } = getComputedStyle(element);
  return (
    !/auto|scroll|hidden|sticky|fixed/.test(overflow + position) &&
    transform + translate + scale === 'nonenonenone' &&
    !element.matches('.rps-layer,.rps-moves')
  );
}

/** Reports once something around a subject scrolls, clips, sticks or moves. On most pages nothing does. */
export function watchAncestors({ root, box, parts }: Subject, store: Store<Subject>): Cleanup {
  const line = lineOf(box?.current!.closest('.rps-clip') ?? root.current!).slice(
    box || parts.parallax ? 1 : 0,
  );
  const element = root.current!;
  let unwatch: Cleanup | undefined;
  // Only near the view, as reading a style takes the longer the more timelines a page has.
  function checkOnceNear(): void {
    unwatch?.();
    unwatch = watchNearness(element, (isNear) => {
      if (!isNear) return;
      unwatch!();
      if (!line.every(isPlain)) report(store, 'isEnclosed', true);
    });
  }
  checkOnceNear();
  return combine(watchStyles(line[0], checkOnceNear), () => unwatch?.());
}
