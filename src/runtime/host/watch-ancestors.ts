import { report } from '../run-features.js';
import { lineOf, watchStyles, placedElement } from '../scroll/ancestors.js';
import type { Subject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { watchNearness, watchSize } from '../window/observer-pool.js';
import type { Store } from '../window/store.js';
import { holdsContent } from '../parts.js';

function isPlain(element: Element): boolean {
  const { overflow, position, transform, translate, scale } = getComputedStyle(element);
  return (
    !/auto|scroll|hidden|sticky|fixed/.test(overflow + position) &&
    transform + translate + scale === 'nonenonenone' &&
    !element.matches('.rps-layer,.rps-moves')
  );
}

/** Whether a subject has no size, follows a pinned scene or a page that does not scroll, or lies within a view of an end of the page that its range needs. */
function isOddlyPlaced(subject: Subject): boolean {
  const element = placedElement(subject.root.current!);
  const { top, bottom, height } = element.getBoundingClientRect();
  const { scrollTop, scrollHeight, clientHeight } =
    element.ownerDocument.scrollingElement ?? element;
  const mode = subject.timeline?.mode;
  if (mode === 'page') return scrollHeight <= clientHeight;
  return (
    !height ||
    mode === 'pin' ||
    getComputedStyle(element).position === 'fixed' ||
    (mode === 'cover' && holdsContent(subject) && top + scrollTop < clientHeight) ||
    (mode !== 'enter' && bottom + scrollTop > scrollHeight - clientHeight)
  );
}

/** A quick look for a reason to load the full check of a subject's host. For most there is none. */
export function watchAncestors({ root, box, parts }: Subject, store: Store<Subject>): Cleanup {
  const line = lineOf(box?.current!.closest('.rps-clip') ?? root.current!).slice(
    parts.background ? 0 : 1,
  );
  // A background may have been scrolled far away with its parent's content.
  const element = parts.background ? root.current!.parentElement! : root.current!;
  let unwatch: Cleanup | undefined;
  // Only near the view, as reading a style takes the longer the more timelines a page has.
  function checkOnceNear(): void {
    unwatch?.();
    unwatch = watchNearness(element, (isNear) => {
      if (!isNear) return;
      unwatch!();
      if (!line.every(isPlain) || isOddlyPlaced(store.get())) report(store, 'needsHostCheck', true);
    });
  }
  checkOnceNear();
  return combine(
    watchStyles(line[0], checkOnceNear),
    watchSize(element.ownerDocument.body, checkOnceNear),
    () => unwatch?.(),
  );
}
