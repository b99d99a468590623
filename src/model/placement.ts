import { driftSpeed, travelRoom, type Body, type BodyAxis } from './body.js';
import { bleed, isPlane } from './layer-rules.js';
import { innerDepth } from './inner-depth.js';
import { wrapOffset } from './ring.js';
import { AXES, type Axis } from './vector.js';
import { turned } from './camera.js';
import { clamp } from './values.js';
import { cameraSpeed, isMoving, swayOffset, type World } from './world.js';

/** Sway and inner scroll depth, along an axis of the screen. */
function screenNudge(body: Body, world: World, axis: Axis): number {
  const sway = -clamp(body.rules[axis].rate, -1, 1) * swayOffset(world, axis);
  const depth =
    axis === world.rules.timeline?.axis ? innerDepth(body.rules, world.rules.timeline) : 0;
  return depth ? sway + depth * world.scrolled * world.motion.value : sway;
}

/** The same along an axis of the layer, which on a plane is turned by the heading. */
function nudge(body: Body, world: World, axis: Axis): number {
  const { heading } = world.camera;
  return heading && isPlane(body.rules)
    ? turned(axis, screenNudge(body, world, 'x'), screenNudge(body, world, 'y'), heading)
    : screenNudge(body, world, axis);
}

/** Pixels that solid art may move away from the scene's start (1) or end (−1) with no edge showing. */
function slack(body: Body, world: World, axis: Axis, side: number): number {
  const rules = body.rules[axis];
  const { start, size } = body[axis];
  const room = travelRoom(body, axis) + bleed(rules, world.rules.sway[axis]);
  if (rules.fillsBox) return room;
  const inset = side > 0 ? start : world.size[axis] - start - size;
  return inset < 1 ? room - Math.min(inset, 0) : Infinity;
}

/** Stops a position on an axis that does not repeat before the art leaves an edge that it meets. */
function withinRoom(body: Body, world: World, axis: Axis, position: number): number {
  if (!body.rules.solid) return position;
  const stack = body.stack[axis];
  const min = -slack(stack?.[1] ?? body, world, axis, -1);
  return clamp(position, min, slack(stack?.[0] ?? body, world, axis, 1));
}

/** Works out where a layer's art is drawn in its box. */
export function placeBody(body: Body, world: World): void {
  if (body.focused) return;
  for (const axis of AXES) {
    const state = body[axis];
    const position = state.offset + nudge(body, world, axis);
    if (body.rules[axis].repeats)
      state.position = state.period && wrapOffset(position, state.period);
    else state.position = state.size && withinRoom(body, world, axis, position);
  }
}

/** Where a row of copies must start to cover its box from `lead` pixels before the box. */
export function rowStart({ position, period }: BodyAxis, lead: number): number {
  return lead && period ? wrapOffset(position + lead, period) - lead : position;
}

/** Px/s at which a layer's art moves while nothing is easing. */
export function bodySpeed(body: Body, world: World, axis: Axis): number {
  if (!isMoving(world) || body.focused) return 0;
  const { rate, repeats } = body.rules[axis];
  const speed = driftSpeed(body, axis) - rate * cameraSpeed(world, axis);
  const canMove = repeats
    ? body[axis].period
    : Math.sign(speed) * body[axis].offset < travelRoom(body, axis);
  return canMove ? speed : 0;
}

/** Steady motion on one axis, in a form that a compositor can play by itself. */
export interface Glide {
  from: number;
  to: number;
  speed: number;
  /** Seconds until the art sets off from `from`; negative when it already has. */
  delay: number;
  loops: boolean;
}

export function glideOf(body: Body, world: World, axis: Axis, lead = 0): Glide | undefined {
  const speed = bodySpeed(body, world, axis);
  if (!speed) return undefined;
  const { offset, position, period } = body[axis];
  if (period) {
    const from = speed < 0 ? -lead : -lead - period;
    const delay = (from - rowStart(body[axis], lead)) / speed;
    return { from, to: from + Math.sign(speed) * period, speed, delay, loops: true };
  }
  const nudged = nudge(body, world, axis);
  const to = withinRoom(body, world, axis, Math.sign(speed) * travelRoom(body, axis) + nudged);
  const delay = (position - offset - nudged) / speed;
  return to === position ? undefined : { from: position, to, speed, delay, loops: false };
}
