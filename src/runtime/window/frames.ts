/** Waiting for the window's next frames. */
import { windowOf, type Cleanup } from './listen.js';

/**
 * Makes a call that waits for the next frame, and runs once however often it is asked for. It is for what
 * resizes things in answer to an observer: inside the callback, the page would get an error for that.
 */
export function inNextFrame(element: Element, run: () => void): [ask: () => void, cancel: Cleanup] {
  const view = windowOf(element);
  let request = 0;
  function ask(): void {
    request ||= view.requestAnimationFrame(() => {
      request = 0;
      run();
    });
  }
  return [ask, () => view.cancelAnimationFrame(request)];
}

export async function afterFrames(view: Window, count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(view.requestAnimationFrame);
}
