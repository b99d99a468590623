import { windowOf } from '../window/listen.js';
import type { Glide } from '../../model/placement.js';
import { modulo } from '../../model/ring.js';
import type { Axis } from '../../model/vector.js';

/** Steps per pixel in smooth motion. Short numbers are quicker to write and to parse. */
const SMOOTH_STEPS = 100;
/** Pixels by which a glide that is playing may differ from the one wanted, and be left alone. */
const SAME_PLACE = 0.05;

/** The one place where an element's motion is written, or handed over to the compositor. */
export interface Mover {
  /**
   * Puts the element at a place, and lets the compositor carry it on from the time `now` along each
   * axis that has a glide. `crisp` keeps it on whole device pixels.
   */
  move: (
    x: number,
    y: number,
    crisp?: boolean,
    now?: number,
    alongX?: Glide,
    alongY?: Glide,
  ) => void;
  /** Leaves the element as it was rendered. */
  reset: () => void;
}

interface Playing {
  animation: Animation;
  /** All that it depends on but time. */
  key: string;
  /** Where it would have been at time 0. */
  intercept: number;
}

/**
 * Places are written on `carrier`, which may be an ancestor. Chromium restyles an element in full
 * at every write once it has had an animation, at twice the cost.
 */
export function createMover(element: HTMLElement, carrier = element): Mover {
  const { style } = carrier;
  const view = windowOf(element);
  const playing: Partial<Record<Axis, Playing>> = {};
  let writtenX = 0;
  let writtenY = 0;
  /** Steps per pixel, or 0 for smooth motion. */
  let grid = 0;
  let isPromoted = false;

  function snap(length: number): number {
    const steps = grid || SMOOTH_STEPS;
    return Math.round(length * steps) / steps;
  }

  // For good: a strip painted at a fractional offset, rather than composited there, shows seams.
  function promote(): void {
    if (!isPromoted) style.willChange = element.style.willChange = 'transform';
    isPromoted = true;
  }

  /** `x` is the place across a glide on y. */
  function play(axis: Axis, glide: Glide | undefined, now: number, x: number): void {
    const current = playing[axis];
    if (!glide) {
      current?.animation.cancel();
      playing[axis] = undefined;
      return;
    }
    const { from, to, speed, delay, loops } = glide;
    const startTime = now + delay * 1000;
    const key = [to, speed, loops, grid, x].join();
    const intercept = from - (speed * startTime) / 1000;
    const apart = intercept - (current?.intercept ?? NaN) + SAME_PLACE;
    const error = (loops ? modulo(apart, Math.abs(to - from)) : apart) - SAME_PLACE;
    if (current?.key === key && Math.abs(error) < SAME_PLACE) return;

    current?.animation.cancel();
    promote();
    // Each axis has a property of its own, as added-up animations leave the compositor.
    const keyframes =
      axis === 'x'
        ? { translate: [`${snap(from)}px`, `${snap(to)}px`] }
        : { transform: [from, to].map((end) => `translate(${x}px,${snap(end)}px)`) };
    const steps = Math.round(Math.abs(to - from) * grid);
    const animation = element.animate(keyframes, {
      duration: Math.min(Math.abs((to - from) / speed) * 1000, Number.MAX_SAFE_INTEGER),
      iterations: loops ? Infinity : 1,
      fill: 'both',
      easing: steps ? `steps(${steps})` : 'linear',
    });
    animation.startTime = startTime;
    playing[axis] = { animation, key, intercept };
  }

  const move: Mover['move'] = (x, y, crisp, now = 0, alongX, alongY) => {
    grid = crisp ? view.devicePixelRatio : 0;
    const stillX = alongX ? 0 : snap(x);
    play('x', alongX, now, 0);
    play('y', alongY, now, stillX);
    const nextX = alongY ? 0 : stillX;
    const nextY = alongY ? 0 : snap(y);
    if (nextX === writtenX && nextY === writtenY) return;
    writtenX = nextX;
    writtenY = nextY;
    style.transform = `translate(${nextX}px,${nextY}px)`;
    promote();
  };

  return { move, reset: () => move(0, 0) };
}
