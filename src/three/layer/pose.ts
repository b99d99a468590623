import { Matrix3 } from 'three';
import type { Body } from '../../core/body.js';
import { clipsToBox, isPlane } from '../../core/layer-rules.js';
import { AXES, perAxis, type Axis, type Vector } from '../../core/vector.js';
import type { Backdrop } from '../scene/backdrop.js';
import { snap, type Frame, type Rect } from './layout.js';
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
  frame: Frame;
  tracks: PixelTracks;
  /** What the zoom is about, and what the layer's own keyframes are about. */
  focus: Vector;
  pivot: Vector;
  bounds: Rect;
  pixelated?: boolean;
}

const step = /* @__PURE__ */ new Matrix3();
const undo = /* @__PURE__ */ new Matrix3();
const toRadians = (degrees: number): number => ((degrees % 360) * Math.PI) / 180;

/** Appends a change of shape about a point. */
function reshape(
  matrix: Matrix3,
  { x, y }: Vector,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  matrix.multiply(step.set(a, c, x - a * x - c * y, b, d, y - b * x - d * y, 0, 0, 1));
}

function rotate(matrix: Matrix3, pivot: Vector, degrees: number): void {
  const [cos, sin] = [Math.cos(toRadians(degrees)), Math.sin(toRadians(degrees))];
  reshape(matrix, pivot, cos, sin, -sin, cos);
}

export function updatePose(pose: Pose, placed: Placed, { stage: { world } }: Backdrop): void {
  const { body, frame, tracks, focus, pivot, bounds, pixelated } = placed;
  const { rules } = body;
  const { moved, corner } = pose;
  const crisp = (length: number, axis: Axis): number =>
    pixelated ? snap(length, frame.density[axis]) : length;

  moved.identity();
  pose.opacity = 1;
  let tipped = 0;
  for (const [list, about] of [
    [tracks.camera, focus],
    [tracks.keyframes, pivot],
  ] as const) {
    for (const track of list) {
      const value = currentValue(track, world);
      const { property } = track;
      if (property === 'x') moved.multiply(step.makeTranslation(crisp(value, 'x'), 0));
      if (property === 'y') moved.multiply(step.makeTranslation(0, crisp(value, 'y')));
      if (property === 'rotate') rotate(moved, about, value);
      if (property === 'scale') reshape(moved, about, value, 0, 0, value);
      // With no perspective, as in the DOM, these squash the layer, and together they slant it.
      if (property === 'rotateX')
        reshape(moved, about, 1, 0, 0, Math.cos((tipped = toRadians(value))));
      if (property === 'rotateY') {
        const angle = toRadians(value);
        reshape(moved, about, Math.cos(angle), Math.tan(tipped) * Math.sin(angle), 0, 1);
      }
      if (property === 'opacity') pose.opacity = Math.min(value, 1);
    }
  }

  const pan = { x: 0, y: 0 };
  for (const track of tracks.art) pan[track.property as Axis] = currentValue(track, world);
  const back = undo.copy(moved).invert().elements;
  AXES.forEach((axis, row) => {
    corner[axis] =
      frame[axis].start + body[axis].origin + crisp(body[axis].position + pan[axis], axis);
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
    rotate(
      pose.toScene,
      perAxis((axis) => world.size[axis] / 2 + pan[axis]),
      -world.camera.heading,
    );
  }
  pose.toScene.multiply(step.makeTranslation(corner.x, corner.y));
}
