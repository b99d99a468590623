import { windowOf, type Stop } from '../browser/listen.js';
import { createSizeWatcher, layoutSize } from '../browser/size.js';
import { createStore, type Store } from '../browser/store.js';
import type { Body } from '../core/body.js';
import { createCameraState } from '../core/camera.js';
import { bodySpeed, placeBody } from '../core/placement.js';
import type { SceneRules } from '../core/scene-rules.js';
import { isZero } from '../core/vector.js';
import { advanceWorld, createWorld, isEasing, isRunning, type World } from '../core/world.js';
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
}

/** A running scene: the world, and everything that moves it or draws it. */
export interface Stage {
  readonly world: World;
  /** Whether there is motion that a reader may want to pause. */
  readonly movesByItself: Store<boolean>;
  /** Called in every frame, before it is drawn. While there is one, the loop stays awake. */
  readonly frameCallbacks: Set<() => void>;
  /** Scroll depth is drawn by script, not by a view timeline. */
  scriptsScroll: boolean;
  /** The app has given the camera a speed at some time. */
  hasCruised: boolean;
  catchUp: () => void;
  /** Makes a change at the present moment, so that nothing jumps, and draws it. */
  change: (apply?: () => void) => void;
  /** As `change`, for what comes in streams, such as camera moves. */
  push: (apply?: () => void) => void;
  /** As `change`, for a new target that only the frames to come will show. */
  aim: (apply: () => void) => void;
  isLooping: () => boolean;
  remeasure: () => void;
  watchSize: (element: Element) => Stop;
  addPainter: (painter: Painter) => Stop;
  attach: (element: HTMLElement) => Stop;
}

/** `handsOver` says whether the renderer can keep steady motion going without frames. */
export function createStage(rules: SceneRules, handsOver: boolean): Stage {
  const world = createWorld(rules, createCameraState());
  const painters = new Set<Painter>();
  const frameCallbacks = new Set<() => void>();
  let root: HTMLElement | undefined;
  let unmeasured = true;
  let lingersUntil = 0;

  const hasSpeed = (body: Body): boolean =>
    bodySpeed(body, world, 'x') !== 0 || bodySpeed(body, world, 'y') !== 0;

  function needsFrames(): boolean {
    if (isEasing(world) || (isRunning(world) && frameCallbacks.size > 0)) return true;
    return (!handsOver || world.time < lingersUntil) && world.bodies.some(hasSpeed);
  }

  function movesByItself(): boolean {
    const { velocity, pointer, tilt } = world.rules;
    const travels =
      stage.hasCruised || !isZero(velocity) || pointer === 'steer' || tilt === 'steer';
    const drifts = world.bodies.some(({ rules: { x, y } }) => x.drift || y.drift);
    return frameCallbacks.size > 0 || (!world.reducedMotion && (travels || drifts));
  }

  function measure(): void {
    unmeasured = false;
    if (root?.offsetWidth) world.size = layoutSize(root);
    for (const painter of painters) painter.measure?.();
    stage.movesByItself.set(movesByItself());
  }

  const ticker = createTicker({
    advance: (seconds) => advanceWorld(world, seconds),
    frame: () => frameCallbacks.forEach((callback) => callback()),
    draw(now) {
      if (unmeasured) measure();
      advanceWorld(world, 0);
      for (const body of world.bodies) placeBody(body, world);
      const steady = !needsFrames();
      let due = steady ? Infinity : 0;
      for (const painter of painters) due = Math.min(due, painter.draw?.(now, steady) ?? Infinity);
      return due;
    },
  });

  const stage: Stage = {
    world,
    frameCallbacks,
    movesByItself: createStore(false),
    scriptsScroll: !handsOver,
    hasCruised: false,
    catchUp: ticker.catchUp,
    isLooping: ticker.isLooping,
    change(apply) {
      ticker.catchUp();
      apply?.();
      ticker.drawSoon();
    },
    push(apply) {
      stage.change(apply);
      lingersUntil = world.time + LINGER;
    },
    aim(apply) {
      ticker.catchUp();
      apply();
      if (isEasing(world)) ticker.startLoop();
    },
    remeasure: () => stage.change(() => (unmeasured = true)),
    watchSize: createSizeWatcher(() => stage.remeasure()),
    addPainter(painter) {
      stage.remeasure();
      painters.add(painter);
      return () => painters.delete(painter);
    },
    attach(element) {
      root = element;
      const detach = ticker.attach(windowOf(element));
      stage.remeasure();
      return detach;
    },
  };
  return stage;
}
