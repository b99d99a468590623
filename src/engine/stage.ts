import { stopAll, windowOf, type Stop } from '../browser/listen.js';
import { layoutSize, watchSize } from '../browser/size.js';
import { createStore, type Store } from '../browser/store.js';
import { SELF_PLAYING } from '../browser/video.js';
import { findStacks, hasLoop, type Body } from '../core/body.js';
import { createCameraState } from '../core/camera.js';
import { bodySpeed, placeBody } from '../core/placement.js';
import type { Playhead } from '../core/playhead.js';
import type { SceneRules } from '../core/scene-rules.js';
import { isZero } from '../core/vector.js';
import {
  advanceWorld,
  createWorld,
  isEasing,
  isMoving,
  isRunning,
  someBody,
  type World,
} from '../core/world.js';
import { createTicker } from './ticker.js';

/** Seconds for which the loop stays on after a push, as more tend to follow at once. */
const LINGER = 0.15;

/** A piece of a renderer. All of them read, then the world is worked out, then all of them write. */
export interface Painter {
  measure?: () => void;
  /**
   * `steady` means that the loop is about to sleep, so whatever moves must be handed over. It may
   * return the seconds after which it needs to draw again.
   */
  draw?: (now: number, steady: boolean) => number | void;
  /** Plays its tracks, if the playhead says that script must. */
  seek?: (playhead: Playhead) => void;
  /** Whether it needs `seek` in each scrolled frame even while CSS plays the scene's tracks. */
  needsPlace?: () => boolean;
}

/** An input. It runs on an attached stage until it is stopped. */
export type Driver = (stage: Stage) => Stop;

/** A running scene: the world, and everything that moves it or draws it. */
export interface Stage {
  /** To change it, use `change`, `push` or `aim`. */
  readonly world: World;
  /** Whether the renderer keeps steady motion and tracks going without frames. */
  readonly handsOver: boolean;
  /** Set while the stage is attached. */
  readonly element?: HTMLElement;
  readonly painters: ReadonlySet<Painter>;
  /** Whether there is motion that a reader may want to pause. */
  readonly movesByItself: Store<boolean>;
  /** Whether the scene is within a screen of the view. Undefined until the browser has told. */
  readonly isNear: Store<boolean | undefined>;
  /** Called in every frame, before it is drawn. While there is one, the loop stays awake. */
  readonly frameCallbacks: Set<() => void>;
  catchUp: () => void;
  /** Makes a change at the present moment, so that nothing jumps, and draws it. */
  change: (apply?: () => void) => void;
  /** As `change`, for what comes in streams, such as camera moves. */
  push: (apply?: () => void) => void;
  /** As `change`, for a new target that only the frames to come will show. */
  aim: (apply: () => void) => void;
  isLooping: () => boolean;
  remeasure: () => void;
  /** Measures again when the element changes its size, while the scene is near. */
  watchSize: (element: Element) => Stop;
  addPainter: (painter: Painter) => Stop;
  attach: (element: HTMLElement) => Stop;
}

/** A scene that `wasPainted` as server HTML is right as it is, and is not measured until it is near. */
export function createStage(rules: SceneRules, handsOver: boolean, wasPainted?: boolean): Stage {
  const world = createWorld(rules, createCameraState());
  const painters = new Set<Painter>();
  const frameCallbacks = new Set<() => void>();
  const isNear = createStore<boolean | undefined>(undefined);
  let isDormant = wasPainted;
  let unmeasured = true;
  let lingersUntil = 0;

  const hasSpeed = (body: Body): boolean =>
    bodySpeed(body, world, 'x') !== 0 || bodySpeed(body, world, 'y') !== 0;

  function needsFrames(): boolean {
    if (isEasing(world) || (isRunning(world) && frameCallbacks.size > 0)) return true;
    if (!handsOver && isMoving(world) && someBody(world, hasLoop)) return true;
    return (!handsOver || world.time < lingersUntil) && someBody(world, hasSpeed);
  }

  function movesByItself(): boolean {
    const { velocity, pointer, tilt } = world.rules;
    const steers = pointer === 'steer' || tilt === 'steer';
    const drifts = (body: Body): boolean =>
      !body.fits && !!(body.rules.x.drift || body.rules.y.drift);
    const moves =
      world.camera.hasHadSpeed ||
      !isZero(velocity) ||
      steers ||
      someBody(world, (body) => drifts(body) || hasLoop(body)) ||
      !!stage.element!.querySelector(SELF_PLAYING);
    return frameCallbacks.size > 0 || (!world.reducedMotion && moves);
  }

  const ticker = createTicker({
    advance: (seconds) => advanceWorld(world, seconds),
    frame: () => frameCallbacks.forEach((callback) => callback()),
    measure() {
      if (!unmeasured) return;
      isDormant &&= !isNear.get() && !world.visible;
      if (!isDormant) {
        unmeasured = false;
        if (stage.element!.offsetWidth) world.size = layoutSize(stage.element!);
        for (const painter of painters) painter.measure?.();
        findStacks(world.bodies);
      }
      stage.movesByItself.set(movesByItself());
    },
    draw(now) {
      advanceWorld(world, 0);
      for (const body of world.bodies) placeBody(body, world);
      const steady = !needsFrames();
      let due = steady ? Infinity : 0;
      for (const painter of painters) due = Math.min(due, painter.draw?.(now, steady) ?? Infinity);
      return due;
    },
  });

  const stage: Stage & { element?: HTMLElement } = {
    world,
    handsOver,
    painters,
    frameCallbacks,
    isNear,
    movesByItself: createStore(false),
    catchUp: ticker.catchUp,
    isLooping: ticker.isLooping,
    change(apply) {
      ticker.catchUp();
      apply?.();
      ticker.drawSoon();
    },
    push(apply) {
      stage.change(apply);
      isDormant = false;
      lingersUntil = world.time + LINGER;
    },
    aim(apply) {
      ticker.catchUp();
      apply();
      if (isEasing(world)) ticker.startLoop();
    },
    remeasure: () => stage.change(() => (unmeasured = true)),
    watchSize(element) {
      let stop: Stop | undefined;
      function watchWhile(isWatched?: boolean): void {
        stop?.();
        stop = isWatched ? watchSize(element, () => stage.remeasure()) : undefined;
      }
      watchWhile(isNear.get());
      const unsubscribe = isNear.subscribe(() => watchWhile(isNear.get()));
      return () => {
        unsubscribe();
        watchWhile(false);
      };
    },
    addPainter(painter) {
      stage.remeasure();
      painters.add(painter);
      return () => painters.delete(painter);
    },
    attach(element) {
      stage.element = element;
      const detach = ticker.attach(windowOf(element));
      stage.remeasure();
      return stopAll(stage.watchSize(element), detach, () => (stage.element = undefined));
    },
  };
  return stage;
}
