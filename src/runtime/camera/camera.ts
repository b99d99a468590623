import { createCameraState, keepUp, worldToView, type CameraState } from '../../model/camera.js';
import { isNumber, numberOr } from '../../model/values.js';
import { readSpeed, AXES, isZero, perAxis, ZERO, type Vector } from '../../model/vector.js';
import { swayOffset } from '../../model/world.js';
import { checkNumbers, checkPoint } from '../../dev/camera-checks.js';
import { countMotion } from '../stage/motion-count.js';
import { onceEach } from '../window/listen.js';
import { sceneCameras } from '../subject.js';
import { stageOf, type Stage } from '../stage/stage.js';

/**
 * A scene's camera. None of its methods makes React render.
 *
 * Its position leaves out sway, scroll and `pan`, and is exact to the pixel up to ±10¹² px at any frame
 * rate.
 */
export interface ParallaxCamera {
  /** The world point at the scene's top left, in pixels. */
  readonly x: number;
  readonly y: number;
  /** Degrees clockwise; 0 is up. */
  readonly heading: number;
  /** Goes to a point at once, and ends `follow`. An axis left out stays as it is. */
  moveTo: (point: Partial<Vector>) => void;
  /** Px/s along the world's axes, added to the scene's `velocity`. An axis left out is 0. */
  setVelocity: (velocity: number | Partial<Vector>) => void;
  /**
   * Turns at once. Layers that repeat both ways turn the other way, about the scene's centre.
   *
   * To fly forward at `a` radians, set the velocity to
   * `{ x: speed * Math.sin(a), y: -speed * Math.cos(a) }`.
   */
  setHeading: (degrees: number) => void;
  /**
   * Moves just enough to keep a world point `margin` pixels inside the scene's edges. Call it
   * whenever the point moves. An axis left out of `margin` is not followed; with no margin the point
   * is kept in the centre.
   */
  follow: (point: Vector, options?: { margin?: number | Partial<Vector> }) => void;
  /** Where a world point is drawn, in pixels from the scene's top left. */
  toScreen: (point: Vector) => Vector;
}

function copyOf(state: CameraState): CameraState {
  const { followed } = state;
  return { ...state, followed: followed && { ...followed, seen: { ...followed.seen } } };
}

/**
 * A camera for one stage, or for the app to hand to scenes. Each scene has a state of its own,
 * which starts as a copy and gets every command, so several can share a camera as they cross-fade.
 */
export function createCamera(own?: Stage): ParallaxCamera {
  const stages = own ? [own] : [];
  /** Stands in while there is no scene. */
  let spare = createCameraState();
  const leader = (): Stage | undefined => stages.find(({ world }) => world.visible) ?? stages[0];

  function current(): CameraState {
    leader()?.catchUp();
    return leader()?.world.camera ?? spare;
  }

  function command(apply: (state: CameraState, stage?: Stage) => void): void {
    if (!stages.length) apply(spare);
    for (const stage of stages) stage.push(() => apply(stage.world.camera, stage));
  }

  const camera: ParallaxCamera = {
    get x() {
      return current().x;
    },
    get y() {
      return current().y;
    },
    get heading() {
      return current().heading;
    },
    moveTo(point) {
      if (process.env.NODE_ENV !== 'production') checkPoint('camera.moveTo', point);
      command((state) => {
        state.followed = undefined;
        for (const axis of AXES) state[axis] = numberOr(point?.[axis], state[axis]);
      });
    },
    setVelocity(velocity) {
      if (process.env.NODE_ENV !== 'production') checkNumbers('camera.setVelocity', velocity);
      command((state, stage) => {
        state.velocity = readSpeed(velocity, state.velocity);
        if (state.hasHadSpeed || isZero(state.velocity)) return;
        state.hasHadSpeed = true;
        if (stage) countMotion(stage.scene);
      });
    },
    setHeading(degrees) {
      if (process.env.NODE_ENV !== 'production') checkNumbers('camera.setHeading', degrees);
      command((state) => (state.heading = numberOr(degrees, state.heading)));
    },
    follow(point, options) {
      const margin = options?.margin;
      if (process.env.NODE_ENV !== 'production') checkNumbers('camera.follow', point, margin);
      const margins = perAxis((axis) => {
        if (!margin || typeof margin !== 'object') return numberOr(margin, Infinity);
        return isNumber(margin[axis]) ? margin[axis] : undefined;
      });
      command((state, stage) => {
        state.followed = point ? { point, margin: margins, seen: { x: NaN, y: NaN } } : undefined;
        keepUp(state, stage?.world.size ?? ZERO);
      });
    },
    toScreen(point) {
      const world = leader()?.world;
      const { x, y } = worldToView(current(), world?.size ?? ZERO, point);
      return world ? { x: x - swayOffset(world, 'x'), y: y - swayOffset(world, 'y') } : { x, y };
    },
  };

  sceneCameras.set(camera, (scene) => {
    const stage = stageOf(scene);
    const state = copyOf(current());
    stage.change(() => (stage.world.camera = state));
    stage.remeasure();
    if (state.hasHadSpeed) countMotion(scene);
    stages.push(stage);
    return () => {
      spare = copyOf(current());
      stages.splice(stages.indexOf(stage), 1);
    };
  });
  return camera;
}

/** The camera of a scene that was given none. */
export const cameraOf = /* @__PURE__ */ onceEach<Stage, ParallaxCamera>(createCamera);
