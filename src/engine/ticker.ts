import { frameLoopOf } from '../browser/frame-loop.js';
import type { Stop } from '../browser/listen.js';
import { schedule, type Job } from './scheduler.js';

/** Milliseconds between frames past which the loop counts as stalled. */
const STALL = 50;
/** The longest delay that `setTimeout` takes. */
const LONGEST_DELAY = 2 ** 31 - 1;

export interface Ticked {
  advance: (seconds: number) => void;
  /** Runs in animation frames only, before `draw`. */
  frame: () => void;
  /** Reads layout, before any scene draws. */
  measure: () => void;
  /** Returns the seconds until the next draw is due: 0 for the next frame, Infinity for never. */
  draw: (now: number) => number;
}

/** Decides when a scene is advanced and drawn, and keeps its clock. */
export interface Ticker {
  /** Brings the state up to the present, which it is not while the compositor does the moving. */
  catchUp: () => void;
  /** Draws before the next paint, once however often it is called. */
  drawSoon: () => void;
  /** Draws in the next animation frame. */
  startLoop: () => void;
  isLooping: () => boolean;
  attach: (view: Window) => Stop;
}

export function createTicker(scene: Ticked): Ticker {
  let view: Window | undefined;
  let clock = 0;
  let looping = false;
  let drawIsDue = false;
  let timer: number | undefined;

  function advanceTo(now: number): void {
    // A frame's time can be a little before a time read earlier in that frame.
    if (now <= clock) return;
    scene.advance((now - clock) / 1000);
    clock = now;
  }

  function catchUp(): void {
    if (!view || drawIsDue) return;
    const now = view.performance.now();
    // While frames flow they alone move the clock, which keeps their steps even.
    if (!looping || now - clock > STALL) advanceTo(now);
  }

  function wakeAfter(seconds: number): void {
    if (!view || (looping && !seconds)) return;
    view.clearTimeout(timer);
    looping = !seconds;
    frameLoopOf(view)[looping ? 'add' : 'remove'](frame);
    if (looping || seconds === Infinity) return;
    timer = view.setTimeout(
      () => {
        catchUp();
        drawSoon();
      },
      Math.min(seconds * 1000 + 1, LONGEST_DELAY),
    );
  }

  const job: Job = {
    read: () => view && scene.measure(),
    write() {
      drawIsDue = false;
      if (view) wakeAfter(scene.draw(clock));
    },
  };

  function drawSoon(): void {
    drawIsDue = true;
    schedule(job);
  }

  function frame(now: number): void {
    drawSoon();
    advanceTo(now);
    scene.frame();
  }

  return {
    catchUp,
    drawSoon,
    startLoop: () => wakeAfter(0),
    isLooping: () => looping,
    attach(window) {
      view = window;
      clock = view.performance.now();
      return () => {
        wakeAfter(Infinity);
        view = undefined;
      };
    },
  };
}
