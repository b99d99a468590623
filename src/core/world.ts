import { moveBody, type Body } from './body.js';
import { keepUp, type CameraState } from './camera.js';
import { createPlayhead, type Playhead } from './playhead.js';
import type { InputMode, SceneRules } from './scene-rules.js';
import { ease, isSettled, type Smoothed } from './smoothing.js';
import { AXES, clamp, perAxis, type Axis, type Vector } from './vector.js';

export type Input = Record<Axis, Smoothed>;

/** The whole state of a scene. Time reaches it only through `advanceWorld`. */
export interface World {
  rules: SceneRules;
  paused: boolean;
  reducedMotion: boolean;
  visible: boolean;
  /** A hand holds the camera. */
  dragged: boolean;
  /** Seconds of scene time. */
  time: number;
  /** Seconds for which things have moved by themselves, which is the clock of loops. */
  movingTime: number;
  size: Vector;
  camera: CameraState;
  pointer: Input;
  tilt: Input;
  playhead: Playhead;
  bodies: Set<Body>;
}

export function createWorld(rules: SceneRules, camera: CameraState): World {
  const input = (): Input => perAxis(() => ({ value: 0, target: 0 }));
  return {
    rules,
    paused: false,
    reducedMotion: false,
    visible: false,
    dragged: false,
    time: 0,
    movingTime: 0,
    size: { x: 0, y: 0 },
    camera,
    pointer: input(),
    tilt: input(),
    playhead: createPlayhead(),
    bodies: new Set(),
  };
}

/** Whether scene time passes. */
export function isRunning(world: World): boolean {
  return world.visible && !world.paused;
}

/** Whether drift, velocity, steering and sway go on. */
export function isMoving(world: World): boolean {
  return isRunning(world) && !world.reducedMotion && !world.dragged;
}

/** Whether something is easing, which only the frame loop can draw. */
export function isEasing(world: World): boolean {
  const { pointer, tilt } = world;
  const atRest =
    isSettled(pointer.x) && isSettled(pointer.y) && isSettled(tilt.x) && isSettled(tilt.y);
  return isMoving(world) && !atRest;
}

/** Adds up the inputs that are in a mode, within ±limit. */
function blend(world: World, mode: InputMode, pointer: number, tilt: number, limit = 1): number {
  const { rules } = world;
  const sum = (rules.pointer === mode ? pointer : 0) + (rules.tilt === mode ? tilt : 0);
  return clamp(sum, -limit, limit);
}

export function deflection(world: World, mode: InputMode, axis: Axis): number {
  return blend(world, mode, world.pointer[axis].value, world.tilt[axis].value);
}

/** Pixels by which sway displaces the camera. */
export function swayOffset(world: World, axis: Axis): number {
  return world.rules.sway[axis] * deflection(world, 'sway', axis);
}

export function cameraSpeed(world: World, axis: Axis): number {
  const { rules, camera } = world;
  const steering = rules.steer[axis] * deflection(world, 'steer', axis);
  return rules.velocity[axis] + camera.velocity[axis] + steering;
}

/** Exact for a step of any length, so position depends on time and not on frame rate. */
export function advanceWorld(world: World, seconds: number): void {
  const { rules, camera } = world;
  const moving = isMoving(world) ? seconds : 0;
  if (isRunning(world)) world.time += seconds;
  world.movingTime += moving;

  for (const axis of AXES) {
    const pointer = ease(world.pointer[axis], moving);
    const tilt = ease(world.tilt[axis], moving);
    camera[axis] +=
      (rules.velocity[axis] + camera.velocity[axis]) * moving +
      rules.steer[axis] * blend(world, 'steer', pointer, tilt, moving);
  }
  keepUp(camera, world.size);
  for (const body of world.bodies) moveBody(body, camera, moving);
}

export function someBody(world: World, test: (body: Body) => unknown): boolean {
  for (const body of world.bodies) if (test(body)) return true;
  return false;
}
