import { createBody, findStacks, hasLoop, type Body } from '../../model/body.js';
import { createCameraState } from '../../model/camera.js';
import { bodySpeed, placeBody } from '../../model/placement.js';
import {
  advanceWorld,
  createWorld,
  isEasing,
  isMoving,
  isRunning,
  someBody,
  type World,
} from '../../model/world.js';
import { AXES, type Vector } from '../../model/vector.js';
import type { LayerSubject, SceneStore } from '../subject.js';
import { combine, onceEach, type Cleanup, windowOf } from '../window/listen.js';
import { whileTrue } from '../window/while-true.js';
import { watchVisibility } from '../window/visibility.js';
import { layoutSize } from '../window/layout-size.js';
import { watchSize, watchWithin } from '../window/observer-pool.js';
import { createStore, type Store, type Watched } from '../window/store.js';
import { isStillNow, watchStillness } from '../window/media-query.js';
import { createTicker, type Ticker } from './ticker.js';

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
export interface Stage extends Ticker {
  readonly scene: SceneStore;
  /** Change it only inside `change` or `push`. */
  readonly world: World;
  /** Set while the scene is in a page. */
  element?: HTMLElement;
  readonly isVisible: Store<boolean>;
  /** Whether the scene is in the view or about to be. */
  readonly isNear: Store<boolean>;
  /** Called in every frame, before it is drawn. While there is one, the loop stays awake. */
  readonly frameCallbacks: Set<() => void>;
  /** As `change`, for what comes in streams, such as camera moves. */
  push: (apply?: () => void) => void;
  /** Feeds the pointer or the tilt from a source, which is listened to only while the scene can be seen. */
  steerBy: (
    input: 'pointer' | 'tilt',
    watch: (onMove: (deflection: Vector) => void) => Cleanup,
  ) => Cleanup;
  remeasure: () => void;
  /** Measures again when the element changes its size, while the scene is near. */
  watchSize: (element: Element) => Cleanup;
  addPainter: (painter: Painter) => Cleanup;
}

/** A scene has a stage from when a feature or a hook first asks for it. */
export const stageOf = /* @__PURE__ */ onceEach(createStage);

/** A layer keeps its body, and so its place, while its features start anew. */
export const bodyOf = /* @__PURE__ */ onceEach((layer: Watched<LayerSubject>): Body =>
  createBody(layer.get().rules),
);

function createStage(scene: SceneStore): Stage {
  const { isCanvas, rules } = scene.get();
  const world = createWorld(rules, createCameraState());
  const painters = new Set<Painter>();
  const frameCallbacks = new Set<() => void>();
  const isNear = createStore(false);
  /** The markup is right as it is, so it is not measured until it is near or something pushes it. */
  let isDormant = !isCanvas;
  let unmeasured = true;
  let lingersUntil = 0;

  const hasSpeed = (body: Body): boolean =>
    bodySpeed(body, world, 'x') !== 0 || bodySpeed(body, world, 'y') !== 0;

  function needsFrames(): boolean {
    if (isEasing(world) || (isRunning(world) && frameCallbacks.size > 0)) return true;
    if (isCanvas && isMoving(world) && someBody(world, hasLoop)) return true;
    return (isCanvas || world.time < lingersUntil) && someBody(world, hasSpeed);
  }

  function measure(): void {
    isDormant &&= !isNear.get() && !world.visible;
    if (!unmeasured || isDormant) return;
    unmeasured = false;
    if (stage.element!.offsetWidth) world.size = layoutSize(stage.element!);
    for (const painter of painters) painter.measure?.();
    findStacks(world.bodies);
  }

  function draw(now: number): number {
    advanceWorld(world, 0);
    for (const body of world.bodies) placeBody(body, world);
    const steady = !needsFrames();
    let due = steady ? Infinity : 0;
    for (const painter of painters) due = Math.min(due, painter.draw?.(now, steady) ?? Infinity);
    return due;
  }

  const stage: Stage = {
    ...createTicker(world, frameCallbacks, measure, draw),
    scene,
    world,
    frameCallbacks,
    isNear,
    isVisible: createStore(false),
    push(apply) {
      stage.change(apply);
      isDormant = false;
      lingersUntil = world.time + LINGER;
    },
    steerBy(input, watch) {
      // Only the frames to come show a new target, so nothing is drawn now.
      function aim(deflection: Vector): void {
        stage.catchUp();
        for (const axis of AXES) world[input][axis].target = deflection[axis];
        if (isEasing(world)) stage.wakeAfter(0);
      }
      return whileTrue(stage.isVisible, () => watch(aim));
    },
    remeasure: () => stage.change(() => (unmeasured = true)),
    watchSize: (element) => whileTrue(isNear, () => watchSize(element, stage.remeasure)),
    addPainter(painter) {
      stage.remeasure();
      painters.add(painter);
      return () => painters.delete(painter);
    },
  };
  followScene(stage);
  return stage;
}

/** The markup has copies enough for most screens, so measuring can wait until a scene is this near. */
const watchApproach = /* @__PURE__ */ watchWithin('25%');

/** Keeps a stage's world in step with its scene: the props, and whether it can be seen. */
function followScene(stage: Stage): void {
  const { world, scene } = stage;
  let detach: Cleanup | undefined;

  function show(visible: boolean): void {
    if (visible === world.visible) return;
    stage.change(() => (world.visible = visible));
    // Whatever happened out of sight, such as an entrance animation, is taken in now.
    stage.remeasure();
    stage.isVisible.set(visible);
  }

  function attach(element: HTMLElement): Cleanup {
    return combine(
      () => show(false),
      stage.attach(windowOf(element)),
      stage.watchSize(element),
      watchApproach(element, stage.isNear.set),
      watchVisibility(element, show),
      watchStillness(apply),
    );
  }

  function apply(): void {
    const { root, isMounted, rules, paused = false, still } = scene.get();
    const element = (isMounted && root.current) || undefined;
    // A hook may ask for the stage on a server.
    if (!element && !stage.element) return;
    const target = isStillNow(still) ? 0 : 1;
    const isSame =
      rules === world.rules && paused === world.paused && target === world.motion.target;
    if (isSame && element === stage.element) return;
    stage.change(() => {
      // Only a press of Pause or Play is eased.
      if (!world.visible || paused === world.paused) world.motion.value = target;
      world.motion.target = target;
      Object.assign(world, { rules, paused });
    });
    stage.remeasure();
    if (element === stage.element) return;
    detach?.();
    stage.element = element;
    detach = element && attach(element);
  }
  apply();
  scene.subscribe(apply);
}
