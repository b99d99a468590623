import type { Place } from '../../model/progress.js';
import type { Timeline } from '../../model/timeline.js';
import { combine, listen, share, windowOf, type Cleanup } from '../window/listen.js';
import { schedule } from '../window/scheduler.js';
import { watchOnScreen } from '../window/observers.js';
import { lineOf, watchStyles } from './ancestors.js';
import { findHost, placedElement, type Host } from './host.js';
import { readPlace, stickyAround } from './place.js';

const watchScroll = /* @__PURE__ */ share<EventTarget>((target, notify) =>
  listen(target, 'scroll', () => notify()),
);

/** Calls back when what is in an ancestor may have moved, as when content above it loads. */
const watchLayout = /* @__PURE__ */ share<Element>((element, notify) => {
  const sizes = new (windowOf(element).ResizeObserver)(() => notify());
  // An ancestor of fixed height does not grow with its content, so its children are watched too.
  function observe(): void {
    sizes.disconnect();
    for (const each of [element, ...element.children]) sizes.observe(each);
  }
  const arrivals = new MutationObserver(observe);
  arrivals.observe(element, { childList: true });
  observe();
  return () => [sizes, arrivals].forEach((observer) => observer.disconnect());
});

/**
 * Reports where a scene or an element is, at once and whenever that may have changed. The place is
 * measured anew each time, in the frame that draws it.
 */
export function watchPlace(
  root: HTMLElement,
  timeline: Timeline,
  onPlace: (place: Place) => void,
): Cleanup {
  const view = windowOf(root);
  const subject = (timeline.length && stickyAround(root)?.parentElement) || placedElement(root);
  const ancestors = lineOf(subject).slice(1);
  let host: Host | undefined;
  let place: Place | undefined;
  let isSettling = false;
  let isOver = false;
  let nextFrame = 0;

  const job = {
    read() {
      const before = place?.offset;
      host ??= findHost(subject, timeline.axis);
      place = readPlace(root, timeline, host.scroller);
      // What displaces the subject may go on with no event, as a transition does.
      isSettling = !!host.isDisplaced && before !== place?.offset;
    },
    write() {
      if (isOver) return;
      if (place) onPlace(place);
      view.cancelAnimationFrame(nextFrame);
      if (isSettling) nextFrame = view.requestAnimationFrame(measure);
    },
  };
  const measure = (): void => schedule(job);
  function lookAround(): void {
    host = undefined;
    measure();
  }

  measure();
  return combine(
    watchScroll(view, measure),
    watchOnScreen(root, lookAround),
    watchStyles(subject, lookAround),
    ...ancestors.flatMap((each) => [
      // Any of them may come to scroll.
      watchScroll(each, () => (each === host?.scroller ? measure() : lookAround())),
      watchLayout(each, lookAround),
    ]),
    () => {
      isOver = true;
      view.cancelAnimationFrame(nextFrame);
    },
  );
}
