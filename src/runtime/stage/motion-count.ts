/** Counts what a reader may want to pause in a scene, for `<SceneControls>`. */
import { onceEach, type Cleanup } from '../window/listen.js';
import { createStore } from '../window/store.js';

/** The things that move by themselves, and the frame callbacks. */
type MotionCount = Record<'motions' | 'frameCallbacks', number>;

export const NO_MOTION: MotionCount = { motions: 0, frameCallbacks: 0 };

/** In place of a scene, for the frame callbacks of all scenes. */
export const WHOLE_PAGE = {};

export const motionCountOf = /* @__PURE__ */ onceEach((_scene: object) => createStore(NO_MOTION));

export function countMotion(scene: object, kind: keyof MotionCount = 'motions'): Cleanup {
  const count = motionCountOf(scene);
  const add = (step: number): void =>
    count.set({ ...count.get(), [kind]: count.get()[kind] + step });
  add(1);
  return () => add(-1);
}
