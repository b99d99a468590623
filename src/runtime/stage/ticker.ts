import { advanceWorld, type World } from '../../model/world.js';
import type { Cleanup } from '../window/listen.js';
import { schedule, watchFrames } from '../window/scheduler.js';

/** Milliseconds between frames past which the loop counts as stalled. */
const STALL = 50;
/** The longest delay that `setTimeout` takes. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** Decides when a world is advanced and drawn, and keeps its clock. */
export interface Ticker {
  /** Brings the world up to the present, which it is not while the compositor does the moving. */
  catchUp: () => void;
  /** Makes a change at the present moment, so that nothing jumps, and draws it before the next paint. */
  change: (apply?: () => void) => void;
  /** Draws after some seconds: 0 is the next frame, and Infinity never. */
  wakeAfter: (seconds: number) => void;
  isLooping: () => boolean;
  attach: (view: Window) => Cleanup;
}

/** `draw` returns the seconds until the next draw is due. */
export function createTicker(
  world: World,
  frameCallbacks: Set<() => void>,
  measure: () => void,
  draw: (now: number) => number,
): Ticker {
  let view: Window | undefined;
  let clock = 0;
  let drawIsDue = false;
  let endLoop: Cleanup | undefined;
  let timer: number | undefined;

  function advanceTo(now: number): void {
    // A frame's time can be a little before a time read earlier in that frame.
    if (now > clock) advanceWorld(world, (now - clock) / 1000);
    clock = Math.max(now, clock);
  }

  function catchUp(): void {
    if (!view || drawIsDue) return;
    const now = view.performance.now();
    // While frames flow they alone move the clock, which keeps their steps even.
    if (!endLoop || now - clock > STALL) advanceTo(now);
  }

  const job = {
    read: () => view && measure(),
    write() {
      drawIsDue = false;
      if (view) wakeAfter(draw(clock));
    },
  };

  function change(apply?: () => void): void {
    catchUp();
    drawIsDue = true;
    apply?.();
    schedule(job);
  }

  function frame(now: number): void {
    drawIsDue = true;
    schedule(job);
    advanceTo(now);
    for (const callback of frameCallbacks) callback();
  }

  function wakeAfter(seconds: number): void {
    if (!view || (endLoop && !seconds)) return;
    view.clearTimeout(timer);
    endLoop?.();
    endLoop = seconds ? undefined : watchFrames(view, frame);
    if (seconds && seconds < Infinity)
      timer = view.setTimeout(() => change(), Math.min(seconds * 1000 + 1, LONGEST_DELAY));
  }

  function attach(window: Window): Cleanup {
    view = window;
    clock = view.performance.now();
    return () => {
      wakeAfter(Infinity);
      view = undefined;
    };
  }
  return { catchUp, change, wakeAfter, attach, isLooping: () => !!endLoop };
}
