import { driftSpeed, travelRoom, type Body, type BodyAxis } from './body.js';
import { bleed, isPlane } from './layer-rules.js';
import { wrapOffset } from './ring.js';
import { boxDepth, scrollDistance } from './scroll.js';
import { AXES, clamp, turned, type Axis } from './vector.js';
import { cameraSpeed, isMoving, swayOffset, type World } from './world.js';

/** The share of scroll depth that is drawn now. */
export function scrollStrength(world: World): number {
  return world.reducedMotion ? 0 : world.scrollWeight.value;
}

/** The depth that moves the art inside its box. It is 0 where there is no room for that. */
export function innerDepth({ rules }: Body, world: World): number {
  const { scroll } = world.rules;
  const hasRoom = scroll && (rules.y.repeats || rules.y.overscan > 1);
  return hasRoom ? rules.depth - boxDepth(rules, scroll) : 0;
}

/** Sway and inner scroll depth, along an axis of the screen. */
function screenNudge(body: Body, world: World, axis: Axis): number {
  const sway = -clamp(body.rules[axis].rate, -1, 1) * swayOffset(world, axis);
  const depth = axis === 'y' ? innerDepth(body, world) * scrollStrength(world) : 0;
  return depth ? sway + depth * scrollDistance(world.rules.scroll, world.scroll) : sway;
}

/** The same along an axis of the layer, which on a plane is turned by the heading. */
function nudge(body: Body, world: World, axis: Axis): number {
  const { heading } = world.camera;
  return heading && isPlane(body.rules)
    ? turned(axis, screenNudge(body, world, 'x'), screenNudge(body, world, 'y'), heading)
    : screenNudge(body, world, axis);
}

/** Stops a position on an axis that does not repeat before the art leaves an edge that it meets. */
function withinRoom(body: Body, world: World, axis: Axis, position: number): number {
  if (!body.rules.solid) return position;
  const rules = body.rules[axis];
  const { start, size } = body[axis];
  const room = travelRoom(body, axis) + bleed(rules, world.rules.sway[axis]);
  const stop = (inset: number): number => {
    if (rules.framed) return room;
    return inset < 1 ? room - Math.min(inset, 0) : Infinity;
  };
  return clamp(position, -stop(world.size[axis] - start - size), stop(start));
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
export function trackStart({ position, period }: BodyAxis, lead: number): number {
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
    const delay = (from - trackStart(body[axis], lead)) / speed;
    return { from, to: from + Math.sign(speed) * period, speed, delay, loops: true };
  }
  const nudged = nudge(body, world, axis);
  const to = withinRoom(body, world, axis, Math.sign(speed) * travelRoom(body, axis) + nudged);
  const delay = (position - offset - nudged) / speed;
  return to === position ? undefined : { from: position, to, speed, delay, loops: false };
}
