import { Matrix3 } from 'three';
import type { Body } from '../../core/body.js';
import { clipsToBox, isPlane, scaleOrigin } from '../../core/layer-rules.js';
import { scrollStrength } from '../../core/placement.js';
import { rangeAt, scrollProgress, scrollShift } from '../../core/scroll.js';
import { AXES, perAxis, type Axis, type Vector } from '../../core/vector.js';
import type { Backdrop } from '../scene/backdrop.js';
import { snap, type Frame, type Rect } from './layout.js';

/** Where a layer is drawn now. It is all in doubles, and only small numbers reach the GPU. */
export interface Pose {
  /** From the art's coordinates to the scene's pixels. */
  toScene: Matrix3;
  /** The part of the scene in which the art shows. */
  window: Rect;
  opacity: number;
}

export function createPose(): Pose {
  return { toScene: new Matrix3(), window: perAxis(() => ({ start: 0, size: 0 })), opacity: 1 };
}

/** The point that a layer turns or grows about. */
export function pivotOf(body: Body, { stage, focus }: Backdrop): Vector {
  if (isPlane(body.rules)) return perAxis((axis) => stage.world.size[axis] / 2);
  const share = scaleOrigin(body.rules);
  const size = perAxis((axis) => body[axis].size);
  const inBox = share ? perAxis((axis) => share[axis] * size[axis]) : focus(size);
  return perAxis((axis) => body[axis].start + inBox[axis]);
}

export interface Placed {
  body: Body;
  frame: Frame;
  pivot: Vector;
  bounds: Rect;
  pixelated?: boolean;
}

export function updatePose(pose: Pose, placed: Placed, { stage: { world } }: Backdrop): void {
  const { body, frame, pivot, bounds, pixelated } = placed;
  const { rules } = body;
  const strength = scrollStrength(world);
  const progress = scrollProgress(world.rules.scroll, world.scroll);
  const crisp = (length: number, axis: Axis): number =>
    pixelated ? snap(length, frame.density[axis]) : length;
  const shift = crisp(scrollShift(rules, world.rules.scroll, world.scroll) * strength, 'y');
  const scale = rules.scale ? rangeAt(rules.scale, progress * strength) : 1;
  const turn = isPlane(rules) ? (-(world.camera.heading % 360) * Math.PI) / 180 : 0;
  pose.opacity = rules.opacity ? Math.min(rangeAt(rules.opacity, progress), 1) : 1;

  const origin = { x: 0, y: 0 };
  for (const axis of AXES) {
    const moved = axis === 'y' ? shift : 0;
    const inScene = (place: number): number => pivot[axis] + (place - pivot[axis]) * scale + moved;
    const corner = frame[axis].start + crisp(body[axis].position, axis);
    origin[axis] = (corner - pivot[axis]) * scale;

    let start = 0;
    let end = world.size[axis];
    const clipTo = (from: number, size: number): void => {
      start = Math.max(start, inScene(from));
      end = Math.min(end, inScene(from + size));
    };
    if (clipsToBox(rules[axis])) clipTo(body[axis].start, body[axis].size);
    if (!rules[axis].repeats) clipTo(corner + bounds[axis].start, bounds[axis].size);
    pose.window[axis].start = start;
    pose.window[axis].size = end - start;
  }

  const cos = Math.cos(turn);
  const sin = Math.sin(turn);
  const x = pivot.x + origin.x * cos - origin.y * sin;
  const y = pivot.y + origin.x * sin + origin.y * cos + shift;
  pose.toScene.set(cos * scale, -sin, x, sin, cos * scale, y, 0, 0, 1);
}
