import { share } from './subscriptions.js';

/** Work for one scene or element. All jobs read before any writes, so layout runs at most once. */
export interface Job {
  read?: () => void;
  write?: () => void;
}

const due = /* @__PURE__ */ new Set<Job>();

function flush(): void {
  const jobs = [...due];
  due.clear();
  for (const job of jobs) job.read?.();
  for (const job of jobs) job.write?.();
}

/** Runs a job before the next paint, once however often it is asked for. */
export function schedule(job: Job): void {
  if (!due.size) queueMicrotask(flush);
  due.add(job);
}

/** The one requestAnimationFrame loop of a window, which runs while something listens. It gives the frame's time. */
export const watchFrames = /* @__PURE__ */ share<Window, number>((view, notify) => {
  let request = view.requestAnimationFrame(function frame(now) {
    // Asked for first, so that a listener that throws cannot stop the others for good.
    request = view.requestAnimationFrame(frame);
    notify(now);
  });
  return () => view.cancelAnimationFrame(request);
});
