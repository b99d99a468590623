import type { PropertyName } from './properties.js';
import type { ScrollRange } from './timeline.js';

/** A number in its property's unit, or a CSS length. */
export type TrackValue = number | string;

/** When a track reaches its stops. Tracks that agree in this can share one animation. */
export interface Timing {
  /** From 0 to 1, rising. A constant has one. */
  offsets: readonly number[];
  /** From each stop to the next. */
  easing: string;
  /** It plays over this many seconds and back, and not over the scroll. */
  loop?: number;
  /** It plays over this, and not over the timeline's own range. Only depth has one. */
  range?: ScrollRange;
}

/** The one description of motion that CSS, script and WebGL all play. */
export interface Track<Value extends TrackValue = TrackValue> extends Timing {
  property: PropertyName;
  values: readonly Value[];
  /** The index of the stop that shows while motion is off. */
  rest: number;
  /**
   * For the depth of art that must keep its edges out of sight: its room on each side, as a share
   * of the part of the view that the subject leaves free.
   */
  roomShare?: number;
}

export function isConstant({ offsets }: Timing): boolean {
  return offsets.length < 2;
}

export function turnsOrScales(tracks: readonly Track[]): boolean {
  return tracks.some(({ property }) => /^(rotate|scale)/.test(property));
}

/** Progress beyond the first and last stops, in which a jump at either can be made. */
const JUMP_ROOM = 0.001;

/** The part of the progress in which a track changes. Outside it a browser has nothing to restyle. */
export function activePart({ offsets, loop }: Timing): [from: number, to: number] {
  if (loop) return [0, 1];
  return [
    Math.max(offsets[0]! - JUMP_ROOM, 0),
    Math.min(offsets[offsets.length - 1]! + JUMP_ROOM, 1),
  ];
}

/** Where a progress lies in the active part, which runs from 0 to 1. */
export function shareOfActivePart(timing: Timing, progress: number): number {
  const [from, to] = activePart(timing);
  return (progress - from) / (to - from);
}

export function constantAt<Value extends TrackValue>(
  { property, values }: Track<Value>,
  stop: number,
): Track<Value> {
  return { property, values: [values[stop]!], offsets: [0], easing: 'linear', rest: 0 };
}

export function evenOffsets(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index && index / (count - 1));
}

/**
 * A track's value, for a renderer that has no CSS to play it. `ease` gives a CSS easing's output,
 * and is not asked about `linear`.
 */
export function valueAt(
  { values, offsets, easing }: Track<number>,
  progress: number,
  ease?: (easing: string, share: number) => number,
): number {
  const next = offsets.findIndex((offset) => offset > progress);
  if (next <= 0) return values[next ? values.length - 1 : 0]!;
  const share = (progress - offsets[next - 1]!) / (offsets[next]! - offsets[next - 1]!);
  const eased = ease && easing !== 'linear' ? ease(easing, share) : share;
  return values[next - 1]! + (values[next]! - values[next - 1]!) * eased;
}
