import { type Cleanup, combine } from '../window/listen.js';
import { type Smoothed, ease, isSettled } from '../../model/smoothing.js';
import { watchFrames } from '../window/scheduler.js';

/** Milliseconds that the first frame counts for. */
const FRAME = 16;
/** One element answers more briskly than a whole scene does. */
const PACE = 1.4;
/** A share of the full motion that is too small to see, so that the easing can end there. */
const UNSEEN = 0.01;

/** Values that ease toward their targets, with frames only while they do. */
export interface Follower<Name extends string> {
  aim: (targets: Record<Name, number>) => void;
  stop: Cleanup;
}

/** `draw` is called in each frame of the easing. `onRest` is called in its place once all the values are 0 again. */
export function createFollower<Name extends string>(
  view: Window,
  draw: (values: Record<Name, number>, hasWoken: boolean) => void,
  onRest: () => void,
): Follower<Name> {
  const state = {} as Record<Name, Smoothed>;
  const values = {} as Record<Name, number>;
  let clock: number | undefined;
  let endLoop: Cleanup | undefined;

  function sleep(): void {
    endLoop?.();
    endLoop = clock = undefined;
  }

  function frame(now: number): void {
    const hasWoken = clock === undefined;
    const seconds = (now - (clock ?? now - FRAME)) / 1000;
    clock = now;
    for (const name in state) {
      ease(state[name], seconds * PACE);
      if (Math.abs(state[name].value - state[name].target) < UNSEEN)
        state[name].value = state[name].target;
      values[name] = state[name].value;
    }
    const all = Object.values<Smoothed>(state);
    if (all.some(({ value, target }) => value || target)) draw(values, hasWoken);
    else onRest();
    if (all.every(isSettled)) sleep();
  }

  return {
    aim(targets) {
      for (const name in targets) (state[name] ??= { value: 0, target: 0 }).target = targets[name];
      if (!Object.values<Smoothed>(state).every(isSettled)) endLoop ??= watchFrames(view, frame);
    },
    stop: combine(sleep, onRest),
  };
}

/** Adds a value to one of an element's transform properties, on top of its styles and its other animations. */
export function addTo(
  element: Element,
  property: 'translate' | 'transform',
): { set: (value: string) => void; end: Cleanup } {
  let animation: Animation | undefined;
  return {
    set(value) {
      const keyframes = { [property]: [value, value] };
      if (animation) return (animation.effect as KeyframeEffect).setKeyframes(keyframes);
      animation = element.animate(keyframes, { composite: 'add', fill: 'both', duration: 1 });
      animation.pause();
    },
    end() {
      animation?.cancel();
      animation = undefined;
    },
  };
}
