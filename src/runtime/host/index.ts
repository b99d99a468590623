/** Looks at what lies around a subject, for what CSS cannot know. */
import type { Subject } from '../subject.js';
import { type Host, isRightToLeft, findHost, SIDES } from '../scroll/host.js';
import { placedElement, watchStyles, parentOf, lineOf } from '../scroll/ancestors.js';
import type { Store } from '../window/store.js';
import { type Cleanup, combine } from '../window/listen.js';
import { readPlace } from '../scroll/place.js';
import { partsWith, holdsContent } from '../parts.js';
import { withinReach } from '../../model/reach.js';
import { report } from '../run-features.js';
import { schedule } from '../window/scheduler.js';
import { watchLayout } from '../scroll/watch-layout.js';
import { measureFor, sourceOf } from '../scroll/laid-out.js';
import { followsScroll } from '../../model/track.js';
import { staggered } from '../../model/progress.js';
import { stayInParent } from './scrolling-parent.js';

/** A view that is this share of the window or more keeps the server's room, so that hydration resizes nothing. */
const NEARLY_WINDOW = 0.75;

/** A scroller's padding moves the line that depth by layout sticks to, unless that is in its middle. */
function isPadded(scroller: Element, anchor: number): boolean {
  const { paddingTop, paddingBottom } = getComputedStyle(scroller);
  return parseFloat(paddingTop) * (100 - anchor) !== parseFloat(paddingBottom) * anchor;
}

/** Whether the browser's own timelines and sticky boxes would follow something else than what the reader scrolls. */
function followsWrongScroll({ box, timeline }: Subject, element: HTMLElement, host: Host): boolean {
  const { axis, name, anchor } = timeline!;
  const { scroller, frozen, isDisplaced } = host;
  // Chromium's timelines measure from the left, in a scroller that starts on the right too.
  if (axis === 'x' && [element, scroller ?? element].some(isRightToLeft)) return true;
  if (!name) return !!scroller;

  const sticks = axis === 'y' && anchor !== undefined && !element.matches('.rps-parallax');
  // The overflow of a scene, of a wrapper in it, or of a background's parent captures them too.
  const inner = findHost((sticks && box?.current!.closest('.rps-clip')) || element, axis);
  const isCaptured = inner.frozen || inner.scroller !== scroller;
  return !!(
    frozen ||
    isDisplaced ||
    isCaptured ||
    (sticks && scroller && isPadded(scroller, anchor))
  );
}

export function start({ root, box, parts }: Subject, store: Store<Subject>): Cleanup {
  const element = root.current!;
  const clip = box?.current!.closest('.rps-clip');
  let viewSize: [variable: string, length: string] | undefined;

  function read(): void {
    const subject = store.get();
    const { timeline, isMounted } = subject;
    if (!isMounted || !timeline || !element.getClientRects().length) return;
    const source = sourceOf(element, timeline);
    if (!source) return report(store, 'isMisled', true);
    const host = findHost(placedElement(source), timeline.axis);
    const place = readPlace(source, timeline, host, measureFor(source));
    // A timeline goes wrong for a subject of no size or a page that does not scroll, and knows nothing of where the page ends.
    const isCutShort =
      !place?.size ||
      partsWith(subject, followsScroll).some(({ effects, order }) =>
        effects
          .map(({ track }) => staggered(track, order))
          .some((track) => withinReach(track, timeline, place, holdsContent(subject)) !== track),
      );
    report(store, 'isMisled', isCutShort || followsWrongScroll(subject, source, host) || undefined);

    if (!place || subject.parts.parallax) return;
    const share =
      place.view / element.ownerDocument.documentElement[`client${SIDES[timeline.axis].size}`];
    viewSize = [
      `--rps-view-${timeline.axis}`,
      share < NEARLY_WINDOW || share > 1.001 ? `${Math.ceil(place.view)}px` : '',
    ];
  }
  const job = { read, write: () => viewSize && element.style.setProperty(...viewSize) };
  const check = (): void => schedule(job);
  check();
  return combine(
    !!parts.background && stayInParent(element),
    watchStyles(parentOf(clip ?? element), check),
    ...lineOf(parentOf(element)).map((each) => watchLayout(each, check)),
  );
}
