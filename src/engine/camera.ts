import { createCameraState, keepUp, worldToView, type CameraState } from '../core/camera.js';
import { isNumber, numberOr, readSpeed } from '../core/values.js';
import { AXES, isZero, perAxis, ZERO, type Vector } from '../core/vector.js';
import { swayOffset } from '../core/world.js';
import { checkNumbers, checkPoint } from '../dev/checks.js';
import type { Stage } from './stage.js';

/** A scene's camera. None of its methods makes React render. */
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
  /** Turns at once. Layers that repeat both ways turn the other way, about the scene's centre. */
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

/** What stands behind a camera: its state, and the scene it drives. */
export interface CameraRig {
  state: CameraState;
  stage?: Stage;
}

export const cameraRigs = new WeakMap<ParallaxCamera, CameraRig>();

export function createCamera(): ParallaxCamera {
  const state = createCameraState();
  const rig: CameraRig = { state };
  const push = (apply: () => void): void => (rig.stage ? rig.stage.push(apply) : apply());
  const current = (): CameraState => {
    rig.stage?.catchUp();
    return state;
  };

  const camera: ParallaxCamera = {
    get x() {
      return current().x;
    },
    get y() {
      return current().y;
    },
    get heading() {
      return state.heading;
    },
    moveTo(point) {
      if (process.env.NODE_ENV !== 'production') checkPoint('camera.moveTo', point);
      push(() => {
        state.followed = undefined;
        for (const axis of AXES) state[axis] = numberOr(point?.[axis], state[axis]);
      });
    },
    setVelocity(velocity) {
      if (process.env.NODE_ENV !== 'production') checkNumbers('camera.setVelocity', velocity);
      push(() => (state.velocity = readSpeed(velocity, state.velocity)));
      if (rig.stage && !rig.stage.hasCruised && !isZero(state.velocity)) {
        rig.stage.hasCruised = true;
        rig.stage.remeasure();
      }
    },
    setHeading(degrees) {
      if (process.env.NODE_ENV !== 'production') checkNumbers('camera.setHeading', degrees);
      push(() => (state.heading = numberOr(degrees, state.heading)));
    },
    follow(point, options) {
      const margin = options?.margin;
      if (process.env.NODE_ENV !== 'production') checkNumbers('camera.follow', point, margin);
      const margins = perAxis((axis) => {
        if (!margin || typeof margin !== 'object') return numberOr(margin, Infinity);
        return isNumber(margin[axis]) ? margin[axis] : undefined;
      });
      push(() => {
        state.followed = point ? { point, margin: margins, seen: { x: NaN, y: NaN } } : undefined;
        keepUp(state, rig.stage?.world.size ?? ZERO);
      });
    },
    toScreen(point) {
      const world = rig.stage?.world;
      const { x, y } = worldToView(current(), world?.size ?? ZERO, point);
      return world ? { x: x - swayOffset(world, 'x'), y: y - swayOffset(world, 'y') } : { x, y };
    },
  };
  cameraRigs.set(camera, rig);
  return camera;
}
