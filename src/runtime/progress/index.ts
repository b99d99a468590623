/** Hands the progress on: to `onProgress`, and to those that follow its `timeline` name. */
import { progressOf } from '../../model/reach.js';
import type { Subject } from '../subject.js';
import { callSafely } from '../window/call-safely.js';
import type { Watched } from '../window/store.js';
import { type Cleanup, combine } from '../window/listen.js';
import { progressNamed } from '../scroll/registry.js';
import { warn } from '../../dev/warn.js';
import { show } from '../../dev/prop-checks.js';
import type { Place } from '../../model/progress.js';
import { watchProgress } from '../scroll/watch-progress.js';

/** The last progress that each element has reported. It starts at 0. */
const reported = /* @__PURE__ */ new WeakMap<Element, number>();

export function start(
  { root: { current: root }, timeline, props }: Subject,
  store: Watched<Subject>,
): Cleanup {
  const named = props.timeline ? progressNamed(root!, props.timeline as string) : undefined;
  if (process.env.NODE_ENV !== 'production' && named?.get()) {
    warn(`timeline is ${show(props.timeline)} on two components. Give each a name of its own.`);
  }
  function report(place?: Place): void {
    const progress = place && progressOf(timeline, place);
    if (!named?.get() || progress !== named.get()!.progress)
      named?.set({ progress, root: root!, timeline });
    if (progress === undefined || progress === (reported.get(root!) ?? 0)) return;
    reported.set(root!, progress);
    callSafely('onProgress', store.get().props.onProgress, progress);
  }
  if (!timeline) report();
  return combine(timeline && watchProgress(root!, timeline, report), () => named?.set(undefined));
}
