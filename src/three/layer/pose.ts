import { Matrix3 } from 'three';
import type { Body } from '../../model/body.js';
import { clipsToBox, isPlane } from '../../model/layer-rules.js';
import { PROPERTIES } from '../../model/properties.js';
import { type Matrix, SHAPES } from '../../model/matrices.js';
import { AXES, perAxis, type Axis, type Vector } from '../../model/vector.js';
import type { Backdrop } from '../scene/backdrop.js';
import { snap, type Pane, type Rect } from './layout.js';
import { currentValue, type PixelTracks } from './tracks.js';

/** Where a layer is drawn now. It is all in doubles, and only small numbers reach the GPU. */
export interface Pose {
  /** From the scene's pixels with no track playing to where the tracks put them. */
  moved: Matrix3;
  /** From the art's coordinates to the scene's pixels. */
  toScene: Matrix3;
  /** Before the tracks: the part of the scene in which the art shows, and where the art starts. */
  window: Rect;
  corner: Vector;
  opacity: number;
}

export function createPose(): Pose {
  const window = perAxis(() => ({ start: 0, size: 0 }));
  return {
    moved: new Matrix3(),
    toScene: new Matrix3(),
    window,
    corner: { x: 0, y: 0 },
    opacity: 1,
  };
}

export interface Placed {
  body: Body;
  pane: Pane;
  tracks: PixelTracks;
  /** What the zoom is about, and what the layer's own keyframes are about. */
  focus: Vector;
  pivot: Vector;
  bounds: Rect;
  pixelated?: boolean;
}

const step = /* @__PURE__ */ new Matrix3();
const undo = /* @__PURE__ */ new Matrix3();

/** Appends a change of shape about a point. */
function reshape(matrix: Matrix3, { x, y }: Vector, [a, b, c, d]: Matrix): void {
  matrix.multiply(step.set(a, c, x - a * x - c * y, b, d, y - b * x - d * y, 0, 0, 1));
}

export function updatePose(pose: Pose, placed: Placed, { stage: { world } }: Backdrop): void {
  const { body, pane, tracks, focus, pivot, bounds, pixelated } = placed;
  const { rules } = body;
  const { moved, corner } = pose;
  const crisp = (length: number, axis: Axis): number =>
    pixelated ? snap(length, pane.density[axis]) : length;

  moved.identity();
  pose.opacity = 1;
  const others: Record<string, number> = {};
  for (const [list, about] of [
    [tracks.depth, focus],
    [tracks.camera, focus],
    [tracks.keyframes, pivot],
  ] as const) {
    for (const track of list) {
      const { shifts, transform, isFade } = PROPERTIES[track.property];
      const matrix = SHAPES[transform!];
      const value = currentValue(track, world);
      if (shifts) {
        const { x, y } = perAxis((axis) => (axis === shifts ? crisp(value, axis) : 0));
        moved.multiply(step.makeTranslation(x, y));
      }
      // There is no perspective, as in the DOM.
      if (matrix) reshape(moved, about, matrix(value, others));
      if (isFade) pose.opacity = Math.min(value, 1);
      others[track.property] = value;
    }
  }

  const pan = { x: 0, y: 0 };
  for (const track of tracks.art) pan[track.property as Axis] = currentValue(track, world);
  const back = undo.copy(moved).invert().elements;
  AXES.forEach((axis, row) => {
    corner[axis] =
      pane[axis].start + body[axis].origin + crisp(body[axis].position + pan[axis], axis);
    // The bounds of the scene, as the tracks see it.
    const [across, down] = [back[row]! * world.size.x, back[row + 3]! * world.size.y];
    let start = back[row + 6]! + Math.min(across, 0) + Math.min(down, 0);
    let end = start + Math.abs(across) + Math.abs(down);
    const clipTo = (from: number, size: number): void => {
      start = Math.max(start, from);
      end = Math.min(end, from + size);
    };
    if (clipsToBox(rules[axis])) clipTo(body[axis].start, body[axis].size);
    if (!rules[axis].repeats) clipTo(corner[axis] + bounds[axis].start, bounds[axis].size);
    pose.window[axis].start = start;
    pose.window[axis].size = end - start;
  });

  pose.toScene.copy(moved);
  if (isPlane(rules)) {
    const centre = perAxis((axis) => world.size[axis] / 2 + pan[axis]);
    reshape(pose.toScene, centre, SHAPES.rotate!(-world.camera.heading % 360, others));
  }
  pose.toScene.multiply(step.makeTranslation(corner.x, corner.y));
}
