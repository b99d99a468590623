import type { Place } from '../../model/progress.js';
import type { Timeline } from '../../model/timeline.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { share } from '../window/subscriptions.js';
import { schedule } from '../window/scheduler.js';
import { watchOnScreen } from '../window/visibility.js';
import { lineOf, watchStyles, placedElement } from './ancestors.js';
import { findHost, type Host } from './host.js';
import { readPlace, stickyAround, type Measure } from './place.js';
import { watchLayout } from './watch-layout.js';

const watchScroll = /* @__PURE__ */ share<EventTarget>((target, notify) =>
  listen(target, 'scroll', () => notify()),
);

/**
 * Reports where a scene or an element is, at once and whenever that may have changed. The place is
 * measured anew each time, in the frame that draws it. It has none while it has no size.
 */
export function watchPlace(
  root: HTMLElement,
  timeline: Timeline,
  onPlace: (place?: Place) => void,
  measureSubject?: Measure,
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
      place = readPlace(root, timeline, host, measureSubject);
      // What displaces the subject may go on with no event, as a transition does.
      isSettling = !!host.isDisplaced && before !== place?.offset;
    },
    write() {
      if (isOver) return;
      onPlace(place);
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
