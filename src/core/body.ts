import type { LayerRules } from './layer-rules.js';
import { wrapOffset } from './ring.js';
import { AXES, clamp, isZero, perAxis, type Axis, type Vector } from './vector.js';

/** One axis of a layer, in pixels. A renderer measures the first three. */
export interface BodyAxis {
  /** Where the box begins in the scene, and its size. */
  start: number;
  size: number;
  /** The ring's period; 0 while it is unknown, and on an axis that does not repeat. */
  period: number;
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
  /** The pointer rests on the layer, which stops its drift. */
  hovered: boolean;
  /** The layer has keyboard focus, which holds it still. */
  focused: boolean;
}

export function createBody(rules: LayerRules): Body {
  const axes = perAxis((): BodyAxis => ({ start: 0, size: 0, period: 0, offset: 0, position: 0 }));
  return { ...axes, rules, camera: { x: 0, y: 0 }, sizedBy: '', hovered: false, focused: false };
}

export function setRules(body: Body, rules: LayerRules): void {
  body.rules = rules;
  for (const axis of AXES) if (!rules[axis].repeats) body[axis].period = 0;
}

/** Pixels that an axis that does not repeat may travel each way. */
export function travelRoom(body: Body, axis: Axis): number {
  return (body[axis].size * (body.rules[axis].overscan - 1)) / 2;
}

export function driftSpeed(body: Body, axis: Axis): number {
  return body.hovered ? 0 : body.rules[axis].drift;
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

/**
 * Takes new periods, with the `lengths` that the tiles are sized by. If those have changed, the ring
 * was resized and keeps its phase. If not, its tiles have changed, and it keeps its place in pixels.
 * A ring that is hidden measures 0, and waits.
 */
export function setPeriods(body: Body, periods: Vector, lengths: readonly unknown[]): void {
  if (isZero(periods)) return;
  const sizedBy = [body.rules.tileSize, ...lengths].join();
  for (const axis of AXES) {
    const state = body[axis];
    if (!periods[axis]) continue;
    if (state.period && sizedBy !== body.sizedBy) state.offset *= periods[axis] / state.period;
    state.period = periods[axis];
  }
  body.sizedBy = sizedBy;
}
