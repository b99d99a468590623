import type { Timeline } from '../../model/timeline.js';
import { windowOf, type Cleanup } from '../window/listen.js';
import { measureFor, sourceOf } from './laid-out.js';
import { watchNamed } from './follow-name.js';
import { smoothly, type PlaceListener } from './smooth.js';
import { watchStacked } from './stacked.js';
import { watchPlace } from './watch-place.js';

/** Reports the place that gives a subject its progress, wherever its timeline takes that from. */
export function watchProgress(
  root: HTMLElement,
  timeline: Timeline,
  onPlace: PlaceListener,
): Cleanup {
  function watch(notify: PlaceListener): Cleanup {
    if (timeline.follow) return watchNamed(root, timeline.follow, notify);
    if (timeline.mode === 'stack') return watchStacked(root, notify);
    const source = sourceOf(root, timeline);
    if (source) return watchPlace(source, timeline, notify, measureFor(source));
    notify();
    return () => {};
  }
  return smoothly(windowOf(root), timeline.smooth, watch, onPlace);
}
