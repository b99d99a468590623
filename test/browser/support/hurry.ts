import { vi } from 'vitest';

/**
 * Runs the frame loop's clock faster, for the rest of a test. Call it before the scene mounts. Web
 * Animations keep their own time, so it suits easing and frame callbacks, and not drift.
 */
export function hurry(factor = 4) {
  const now = performance.now.bind(performance);
  const request = window.requestAnimationFrame.bind(window);
  const start = now();
  const hurried = (time) => start + (time - start) * factor;
  vi.spyOn(performance, 'now').mockImplementation(() => hurried(now()));
  vi.stubGlobal('requestAnimationFrame', (callback) => request((time) => callback(hurried(time))));
}
