import { listAxis, type LayerRules, type AxisRules } from './layer-rules.js';
import { clamp } from './values.js';
import { modulo, wrapOffset } from './ring.js';
import { AXES, isZero, perAxis, type Axis, type Vector } from './vector.js';

/** Pixels of overlap or space within which two bands count as touching. */
const TOUCHING = 2;

/** One axis of a layer, in pixels. A renderer measures the first four. */
export interface BodyAxis {
  /** Where the box begins in the scene, and its size. */
  start: number;
  size: number;
  /** The ring's period; 0 while it is unknown, and on an axis that does not repeat. */
  period: number;
  /** Where the first tile starts in the box, before any motion. */
  origin: number;
  /** Travel and drift so far, wrapped by the period or stopped at the overscan. */
  offset: number;
  /** The offset with sway added: where the art is drawn in its box. */
  position: number;
}

/** The moving state of one layer. */
export interface Body extends Record<Axis, BodyAxis> {
  rules: LayerRules;
  /**
   * Where the camera was when this layer last answered to it. It starts at the origin, so a layer
   * that joins late goes where the camera's travel would have put it.
   */
  camera: Vector;
  /** The lengths that the periods were last measured under. */
  sizedBy: string;
  /** Where the tiles of a ring that moves start, and where the last one ends. */
  edges: number[];
  /** Where each tile, or each child, started in the period when that was last measured. */
  starts?: Map<unknown, number>;
  /** The first and the last of the bands that touch this one and move at its rate. */
  stack: Partial<Record<Axis, Body[]>>;
  /** −1 while the scroll has turned its drift round, and else 1. */
  direction: number;
  /** The pointer rests on the layer, which stops its drift. */
  hovered: boolean;
  /** The layer has keyboard focus, which holds it still. */
  focused: boolean;
}

export function createBody(rules: LayerRules): Body {
  const axes = perAxis((): BodyAxis => {
    return { start: 0, size: 0, period: 0, origin: 0, offset: 0, position: 0 };
  });
  const camera = { x: 0, y: 0 };
  return {
    ...axes,
    rules,
    camera,
    sizedBy: '',
    edges: [],
    stack: {},
    direction: 1,
    hovered: false,
    focused: false,
  };
}

export function setRules(body: Body, rules: LayerRules): void {
  body.rules = rules;
  for (const axis of AXES) if (!rules[axis].repeats) body[axis].period = 0;
}

/** Pixels that an axis that does not repeat may travel each way. */
export function travelRoom(body: Body, axis: Axis): number {
  return (body[axis].size * (body.rules[axis].overscan - 1)) / 2;
}

export function hasLoop({ rules }: Body): boolean {
  return rules.keyframes.some(({ loop }) => loop);
}

export function driftSpeed(body: Body, axis: Axis): number {
  return body.hovered ? 0 : body.rules[axis].drift * body.direction;
}

/** Answers to where the camera is now, and adds some seconds of drift. */
export function moveBody(body: Body, camera: Vector, seconds: number): void {
  for (const axis of AXES) {
    const travel = camera[axis] - body.camera[axis];
    body.camera[axis] = camera[axis];
    if (body.focused) continue;
    const state = body[axis];
    const { rate, repeats } = body.rules[axis];
    state.offset += driftSpeed(body, axis) * seconds - rate * travel;
    if (repeats) {
      if (state.period) state.offset = wrapOffset(state.offset, state.period);
    } else if (state.size) {
      const room = travelRoom(body, axis);
      state.offset = clamp(state.offset, -room, room);
    }
  }
}

/** How far the last tile that starts before a phase has moved between two measurements. */
function shiftAt(phase: number, before: Body['starts'], starts: Body['starts']): number {
  let nearest = -Infinity;
  let shift = 0;
  for (const [tile, start] of before ?? []) {
    if (start > phase || start <= nearest || !starts?.has(tile)) continue;
    nearest = start;
    shift = starts.get(tile)! - start;
  }
  return shift;
}

/**
 * Takes new periods, with the `lengths` that the tiles are sized by. If those have changed, the ring
 * was resized and keeps its phase. If not, its tiles have changed, and those in view keep their place.
 * A ring that is hidden measures 0, and waits.
 */
export function setPeriods(
  body: Body,
  periods: Vector,
  lengths: readonly unknown[],
  starts?: Map<unknown, number>,
): void {
  if (isZero(periods)) return;
  const sizedBy = [body.rules.tileSize, ...lengths].join();
  for (const axis of AXES) {
    const state = body[axis];
    if (!periods[axis]) continue;
    if (state.period && sizedBy !== body.sizedBy) state.offset *= periods[axis] / state.period;
    // A ring that has not moved shows its first tile first, whichever that now is.
    else if (state.period && state.offset && axis === listAxis(body.rules)) {
      const phase = modulo(-state.offset - state.origin, state.period);
      state.offset = -phase - state.origin - shiftAt(phase, body.starts, starts);
    }
    state.period = periods[axis];
  }
  body.sizedBy = sizedBy;
  body.starts = starts;
}

/** Finds the bands that touch and move at one rate, which must stop together or they would tear. */
export function findStacks(bodies: Iterable<Body>): void {
  for (const axis of AXES) {
    const end = (body: Body): number => body[axis].start + body[axis].size;
    const open = new Map<number, Body[]>();
    for (const body of [...bodies].sort((a, b) => a[axis].start - b[axis].start)) {
      const { rate, fillsBox } = body.rules[axis];
      body.stack[axis] = undefined;
      if (!body.rules.solid || fillsBox) continue;
      const stack = open.get(rate);
      if (stack && Math.abs(end(stack[1]!) - body[axis].start) <= TOUCHING) stack[1] = body;
      else if (!stack || body[axis].start > end(stack[1]!)) open.set(rate, [body, body]);
      else continue;
      body.stack[axis] = open.get(rate);
    }
  }
}

/** Whether a stack of bands meets the scene's top and its bottom. */
export type StackEdges = Pick<AxisRules, 'meetsStart' | 'meetsEnd'>;

/** Undefined for a layer that touches no other. */
export function stackEdges({ stack }: Body): StackEdges | undefined {
  const [first, last] = stack.y ?? [];
  if (first === last) return undefined;
  return { meetsStart: first!.rules.y.meetsStart, meetsEnd: last!.rules.y.meetsEnd };
}
