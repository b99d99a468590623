import { report } from '../run-features.js';
import { watchStyles, parentOf } from '../scroll/ancestors.js';
import { findHost, isRightToLeft, placedElement, type Host } from '../scroll/host.js';
import type { Subject } from '../subject.js';
import type { Cleanup } from '../window/listen.js';
import { schedule } from '../window/scheduler.js';
import type { Store } from '../window/store.js';

/** A scroller's padding moves the line that depth by layout sticks to, unless that is in its middle. */
function isPadded(scroller: Element, anchor: number): boolean {
  const { paddingTop, paddingBottom } = getComputedStyle(scroller);
  return parseFloat(paddingTop) * (100 - anchor) !== parseFloat(paddingBottom) * anchor;
}

/** Reports whether the browser's own timelines and sticky boxes follow what the reader scrolls. */
export function start({ root, box, timeline }: Subject, store: Store<Subject>): Cleanup {
  const element = root.current!;
  const subject = placedElement(element);
  const clip = box?.current!.closest('.rps-clip');
  const { axis, name, anchor } = timeline!;
  const sticks = axis === 'y' && anchor !== undefined && !element.matches('.rps-parallax');

  function read(): void {
    const { scroller, frozen, isDisplaced } = findHost(subject, axis);
    // Chromium's timelines measure from the left, in a scroller that starts on the right too.
    const isMirrored = axis === 'x' && [subject, scroller ?? subject].some(isRightToLeft);
    // The overflow of the scene itself, or of a wrapper in it, captures a sticky box too.
    const inner: Host = clip ? findHost(clip, axis) : { scroller };
    const isCaptured =
      inner.frozen || inner.scroller !== scroller || (scroller && isPadded(scroller, anchor!));
    const isMisled = name ? frozen || isDisplaced || (sticks && isCaptured) : scroller;
    report(store, 'isMisled', isMirrored || !!isMisled || undefined);
  }
  const job = { read };
  schedule(job);
  return watchStyles(parentOf(clip ?? subject), () => schedule(job));
}
