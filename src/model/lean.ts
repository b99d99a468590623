/** How an element answers to the pointer and to tilt. */
import { type Vector, perAxis } from './vector.js';
import { sine, cosine } from './matrices.js';

export interface LeanProps {
  /**
   * Degrees that it turns in 3D toward the pointer while that is over it, or with `tilt`.
   *
   * It is at most 60. A finger never turns it, so the page still scrolls.
   * @default 0
   */
  lean?: number;
  /** A highlight that moves over it as it leans. A number is its strength, from 0 to 1. @default false */
  glare?: boolean | number;
}

export interface RaisedProps {
  /**
   * Pixels that it stands out toward the reader, inside something that leans.
   *
   * A part that stands out looks larger, so leave it some padding in a card that clips.
   * @default 0
   */
  z?: number;
}

/** How a part that stands out is drawn on the plane of what leans. */
export interface Projection extends Vector {
  scale: number;
}

/**
 * Draws a part at height `z` on the plane under it, so that it needs no `preserve-3d`, which any clip would undo.
 * `centre` is from the middle of the plane, which is turned by `turn` degrees and seen from `distance` pixels.
 */
export function project(centre: Vector, z: number, turn: Vector, distance: number): Projection {
  // The reader's eye, as the plane sees it.
  const eye = {
    x: -distance * sine(turn.x) * cosine(turn.y),
    y: -distance * sine(turn.y),
    z: distance * cosine(turn.x) * cosine(turn.y),
  };
  const growth = z / Math.max(eye.z - z, eye.z / 2);
  return { ...perAxis((axis) => growth * (centre[axis] - eye[axis])), scale: 1 + growth };
}
