import type { PropertyName } from './properties.js';
import type { Moment } from './timeline.js';

/** A number in its property's unit, or a CSS length. */
export type TrackValue = number | string;

/** How one property changes. CSS, the script player and WebGL all play tracks. */
export interface Track<Value extends TrackValue = TrackValue> {
  property: PropertyName;
  /** The CSS property, for a track from `keyframes`. */
  css?: string;
  /** The stops. A constant has one. */
  values: readonly Value[];
  /** Where in the range each stop is, from 0 to 1. A constant has none. */
  offsets: readonly number[];
  /** From each stop to the next. */
  easing: string;
  /** Where it plays: in shares of the progress, or with an `anchor` in pixels of scroll from there. */
  range: readonly [number, number];
  /** Only depth has one. */
  anchor?: Moment;
  /** It plays over this many seconds and back, and not over the scroll. */
  loop?: number;
  /** It plays once, when its element comes into view, and not over the scroll. */
  once?: readonly [duration: number, delay: number];
  /** It plays on each child, this much later than on the one before: seconds, or a share of the progress. */
  stagger?: number;
  /** It holds its first stop only from the start of the progress, and rests before that. */
  restsBefore?: boolean;
  /** The value in the still state. */
  rest: Value;
}

export function isConstant(track: Track): boolean {
  return !track.offsets.length;
}

export function followsScroll(track: Track): boolean {
  return !isConstant(track) && !track.loop && !track.once;
}

/** The tracks as they are with no scroll to follow. */
export function withoutScroll<Value extends TrackValue>(tracks: Track<Value>[]): Track<Value>[] {
  return tracks.map((track) =>
    !followsScroll(track) ? track : { ...track, values: [track.rest], offsets: [] },
  );
}
