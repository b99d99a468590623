import { moveBody, type Body } from './body.js';
import { keepUp, type CameraState } from './camera.js';
import type { Place } from './progress.js';
import type { InputMode, SceneRules } from './scene-rules.js';
import { ease, isSettled, type Smoothed } from './smoothing.js';
import { AXES, perAxis, type Axis, type Vector } from './vector.js';
import { clamp } from './values.js';

export type Input = Record<Axis, Smoothed>;

/** The whole state of a scene. Time reaches it only through `advanceWorld`. */
export interface World {
  rules: SceneRules;
  paused: boolean;
  /** Its target is 0 in the still state and else 1. Sway, and scroll motion that script draws, are multiplied by it. */
  motion: Smoothed;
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
  place: Place;
  /** Pixels by which the scroll shifts a thing at depth 1. */
  scrolled: number;
  bodies: Set<Body>;
}

export function createWorld(rules: SceneRules, camera: CameraState): World {
  const input = (): Input => perAxis(() => ({ value: 0, target: 0 }));
  return {
    rules,
    paused: false,
    motion: { value: 1, target: 1 },
    visible: false,
    dragged: false,
    time: 0,
    movingTime: 0,
    size: { x: 0, y: 0 },
    camera,
    pointer: input(),
    tilt: input(),
    place: { offset: 0, size: 0, view: 0, direction: 1 },
    scrolled: 0,
    bodies: new Set(),
  };
}

export function isStill({ motion }: World): boolean {
  return !motion.target;
}

/** Whether scene time passes. */
export function isRunning(world: World): boolean {
  return world.visible && !world.paused;
}

/** Whether drift, velocity, steering and sway go on. */
export function isMoving(world: World): boolean {
  return isRunning(world) && !isStill(world) && !world.dragged;
}

/** Whether something is easing, which only the frame loop can draw. */
export function isEasing(world: World): boolean {
  const { pointer, tilt } = world;
  const atRest =
    isSettled(pointer.x) && isSettled(pointer.y) && isSettled(tilt.x) && isSettled(tilt.y);
  return (isMoving(world) && !atRest) || (world.visible && !isSettled(world.motion));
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
  return world.motion.value * world.rules.sway[axis] * deflection(world, 'sway', axis);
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
  ease(world.motion, seconds);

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
