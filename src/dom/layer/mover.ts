import { windowOf } from '../../browser/listen.js';
import type { Glide } from '../../core/placement.js';
import type { Axis } from '../../core/vector.js';

/** Steps per pixel in smooth motion. Short numbers are quicker to write and to parse. */
const SMOOTH_STEPS = 100;

/** The one place where an element's motion is written, or handed over to the compositor. */
export interface Mover {
  /** Puts the element at a place, and ends any glide. `crisp` keeps it on whole device pixels. */
  place: (x: number, y: number, crisp?: boolean) => void;
  /** Lets the compositor carry the placed element on along one axis, from the time `now`. */
  glide: (axis: Axis, glide: Glide, now: number) => void;
  stop: () => void;
}

/**
 * Places are written on `carrier`, which may be an ancestor. Chromium restyles an element in full
 * at every write once it has had an animation, at twice the cost.
 */
export function createMover(element: HTMLElement, carrier = element): Mover {
  const { style } = carrier;
  const view = windowOf(element);
  const animations: Animation[] = [];
  let x = 0;
  let y = 0;
  /** Steps per pixel, or 0 for smooth motion. */
  let grid = 0;
  let promoted = false;

  function snap(length: number): number {
    const steps = grid || SMOOTH_STEPS;
    return Math.round(length * steps) / steps;
  }

  function write(nextX: number, nextY: number): void {
    if (nextX === x && nextY === y) return;
    x = nextX;
    y = nextY;
    style.transform = `translate(${x}px,${y}px)`;
    promote();
  }

  // For good: a strip painted at a fractional offset, rather than composited there, shows seams.
  function promote(): void {
    if (!promoted) style.willChange = element.style.willChange = 'transform';
    promoted = true;
  }

  function stop(): void {
    while (animations.length) animations.pop()!.cancel();
  }

  return {
    stop,
    place(nextX, nextY, crisp) {
      stop();
      grid = crisp ? view.devicePixelRatio : 0;
      write(snap(nextX), snap(nextY));
    },
    glide(axis, { from, to, speed, delay, loops }, now) {
      // Each axis has a property of its own, as added-up animations leave the compositor.
      const keyframes =
        axis === 'x'
          ? { translate: [`${snap(from)}px`, `${snap(to)}px`] }
          : { transform: [from, to].map((end) => `translate(${x}px,${snap(end)}px)`) };
      write(0, axis === 'x' ? y : 0);
      promote();
      const steps = Math.round(Math.abs(to - from) * grid);
      const animation = element.animate(keyframes, {
        duration: Math.min(((to - from) / speed) * 1000, Number.MAX_SAFE_INTEGER),
        iterations: loops ? Infinity : 1,
        fill: 'both',
        easing: steps ? `steps(${steps})` : 'linear',
      });
      animation.startTime = now + delay * 1000;
      animations.push(animation);
    },
  };
}
