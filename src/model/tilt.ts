import { deflect } from './smoothing.js';
import { perAxis, type Vector } from './vector.js';

const DEGREE = Math.PI / 180;
/** Degrees from neutral that count as none, and that give full deflection. */
const DEAD_ZONE = 1;
const FULL_TILT = 25;
/** A sensor at rest wanders by less than this many degrees. */
const NOISE = 0.25;

/**
 * Degrees by which the screen's right edge (x) and bottom edge (y) are lowered. It works from the
 * up vector, because raw `gamma` flips when a phone passes upright.
 */
export function screenPose(beta: number, gamma: number, screenAngle: number): Vector {
  const [pitch, roll, turn] = [beta * DEGREE, gamma * DEGREE, screenAngle * DEGREE];
  const upX = -Math.cos(pitch) * Math.sin(roll);
  const upY = Math.sin(pitch);
  const upZ = Math.cos(pitch) * Math.cos(roll);
  const right = upX * Math.cos(turn) - upY * Math.sin(turn);
  const top = upX * Math.sin(turn) + upY * Math.cos(turn);
  return {
    x: Math.atan2(-right, Math.hypot(top, upZ)) / DEGREE,
    y: Math.atan2(top, upZ) / DEGREE,
  };
}

function degreesBetween(from: number, to: number): number {
  return ((to - from + 540) % 360) - 180;
}

export function tiltDeflection(pose: Vector, neutral: Vector): Vector {
  return perAxis((axis) =>
    deflect(degreesBetween(neutral[axis], pose[axis]), DEAD_ZONE, FULL_TILT),
  );
}

export function isSensorNoise(pose: Vector, previous: Vector): boolean {
  return Math.hypot(pose.x - previous.x, degreesBetween(previous.y, pose.y)) < NOISE;
}
