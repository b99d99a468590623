/** Calls `onProgress`. */
import { progressOf } from '../../model/reach.js';
import { watchPlace } from '../scroll/watch-place.js';
import type { Subject } from '../subject.js';
import { callSafely } from '../window/call-safely.js';
import type { Watched } from '../window/store.js';
import type { Cleanup } from '../window/listen.js';
import { measureFor } from '../scroll/laid-out.js';

/** The last progress that each element has reported. It starts at 0. */
const reported = /* @__PURE__ */ new WeakMap<Element, number>();

export function start(
  { root: { current: root }, timeline }: Subject,
  store: Watched<Subject>,
): Cleanup {
  return watchPlace(
    root!,
    timeline!,
    (place) => {
      if (!place) return;
      const progress = progressOf(timeline, place);
      if (progress === (reported.get(root!) ?? 0)) return;
      reported.set(root!, progress);
      callSafely('onProgress', store.get().props.onProgress, progress);
    },
    measureFor(root!),
  );
}
