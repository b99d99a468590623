import { AXES, perAxis, type Axis, type Vector } from './vector.js';
import { clamp } from './values.js';

export interface Followed {
  /** The app's own object, so a change to it is seen in the next frame. */
  point: Vector;
  /** An axis left out is not followed. */
  margin: Partial<Vector>;
  /** Where the point was when the camera last answered to it. */
  seen: Vector;
}

export interface CameraState extends Vector {
  heading: number;
  velocity: Vector;
  followed?: Followed;
  /** The app has given it a speed at some time, so a reader may want to pause it. */
  hasHadSpeed?: boolean;
}

export function createCameraState(): CameraState {
  return { x: 0, y: 0, heading: 0, velocity: { x: 0, y: 0 } };
}

/** Moves the camera just enough to keep a followed point that has moved inside its margins. */
export function keepUp(camera: CameraState, view: Vector): void {
  const { followed } = camera;
  for (const axis of AXES) {
    const position = followed?.point[axis];
    if (!followed || !view[axis] || !Number.isFinite(position)) continue;
    const margin = followed.margin[axis];
    if (margin !== undefined && position !== followed.seen[axis]) {
      const inset = Math.min(margin, view[axis] / 2);
      camera[axis] = clamp(camera[axis], position! - view[axis] + inset, position! - inset);
    }
    followed.seen[axis] = position!;
  }
}

/** Where a world point is in the view, which turns by −heading about its centre. */
export function worldToView(camera: CameraState, view: Vector, point: Vector): Vector {
  const x = point.x - camera.x - view.x / 2;
  const y = point.y - camera.y - view.y / 2;
  return perAxis((axis) => turned(axis, x, y, -camera.heading) + view[axis] / 2);
}

/** One axis of (x, y) turned clockwise. It returns a number so that a frame allocates nothing. */
export function turned(axis: Axis, x: number, y: number, degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return axis === 'x' ? x * cos - y * sin : x * sin + y * cos;
}
