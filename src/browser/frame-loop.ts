/** Gets the frame's time in milliseconds, on its window's clock. */
export type FrameTask = (now: number) => void;

export interface FrameLoop {
  add: (task: FrameTask) => void;
  remove: (task: FrameTask) => void;
}

const loops = new WeakMap<Window, FrameLoop>();

/** The one requestAnimationFrame loop of a window. It sleeps while it has no task. */
export function frameLoopOf(view: Window): FrameLoop {
  if (!loops.has(view)) loops.set(view, createFrameLoop(view));
  return loops.get(view)!;
}

function createFrameLoop(view: Window): FrameLoop {
  const tasks = new Set<FrameTask>();
  let request = 0;

  function frame(now: number): void {
    // Asked for first, so that a task that throws cannot stop the others for good.
    request = view.requestAnimationFrame(frame);
    for (const task of tasks) task(now);
  }

  return {
    add(task) {
      if (!tasks.size) request = view.requestAnimationFrame(frame);
      tasks.add(task);
    },
    remove(task) {
      if (tasks.delete(task) && !tasks.size) view.cancelAnimationFrame(request);
    },
  };
}
