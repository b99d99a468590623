import { clamp, type Axis } from './vector.js';

/** Where a subject is in the view that scrolls it, along the axis, in the subject's own pixels. */
export interface Place {
  /** How far the subject's start has gone past the start of the view. */
  offset: number;
  size: number;
  view: number;
}

/** The named ranges of CSS view timelines, as the offsets at which each starts and ends. */
const NAMED_RANGES = {
  cover: ({ size, view }: Place) => [-view, size],
  entry: ({ size, view }: Place) => [-view, Math.min(size - view, 0)],
  exit: ({ size, view }: Place) => [Math.max(size - view, 0), size],
  'exit-crossing': ({ size }: Place) => [0, size],
} satisfies Record<string, (place: Place) => [number, number]>;

/** A moment of the scroll, as CSS names it. */
export type Moment = readonly [name: keyof typeof NAMED_RANGES, percent: number, pixels?: number];
export type ScrollRange = readonly [start: Moment, end: Moment];

/** A source of progress. */
interface TimelineKind {
  /** Progress runs over the whole of this range. */
  name: Moment[0];
  /** Depth shifts things until this moment, and from this one on. */
  shiftsUntil?: Moment;
  shiftsFrom?: Moment;
  /** The subject is all that the scroller holds. */
  isWholeScroller?: boolean;
}

export const TIMELINES = {
  exit: { name: 'exit-crossing', shiftsFrom: ['exit-crossing', 0] },
  cover: { name: 'cover', shiftsUntil: ['cover', 50], shiftsFrom: ['cover', 50] },
  enter: { name: 'entry', shiftsUntil: ['entry', 100] },
  pin: { name: 'exit-crossing' },
  page: { name: 'exit-crossing', isWholeScroller: true },
} satisfies Record<string, TimelineKind>;

export type ScrollMode = keyof typeof TIMELINES;

export interface Timeline extends TimelineKind {
  mode: ScrollMode;
  axis: Axis;
  /** A CSS length that stands for the subject's size, as a pinned scene's `distance` does. */
  length?: string;
}

/** Undefined for `scroll={false}`. */
export function readTimeline(
  { scroll, axis }: { scroll?: unknown; axis?: unknown },
  fallback: ScrollMode,
): Timeline | undefined {
  if (scroll === false) return undefined;
  const mode = Object.keys(TIMELINES).includes(scroll as string)
    ? (scroll as ScrollMode)
    : fallback;
  return { ...(TIMELINES[mode] as TimelineKind), mode, axis: axis === 'x' ? 'x' : 'y' };
}

/** Whether depth shifts things on the way in and on the way out. */
export function shiftsBothWays(timeline: Timeline | undefined): boolean {
  return !!timeline?.shiftsUntil && !!timeline.shiftsFrom;
}

export function offsetAt([name, percent, pixels = 0]: Moment, place: Place): number {
  const [start, end] = NAMED_RANGES[name](place);
  return start + ((end - start) * percent) / 100 + pixels;
}

export function rangeOf({ name }: Timeline): ScrollRange {
  return [
    [name, 0],
    [name, 100],
  ];
}

/** From 0 to 1 over a range, at the place's own offset unless another is given. */
export function progressIn(range: ScrollRange, place: Place, offset = place.offset): number {
  const start = offsetAt(range[0], place);
  const length = offsetAt(range[1], place) - start;
  return length > 0 ? clamp((offset - start) / length, 0, 1) : 0;
}

export function progressOf(timeline: Timeline | undefined, place: Place): number {
  return timeline ? progressIn(rangeOf(timeline), place) : 0;
}

/** As `animation-range`: a track's own range, or else a part of the timeline's. */
export function rangeToCss(
  { name, length, isWholeScroller }: Timeline,
  range: ScrollRange | undefined,
  part: readonly number[],
): string {
  const moment = ([own, percent, pixels]: Moment): string =>
    pixels ? `${own} calc(${percent}% + ${+pixels.toFixed(2)}px)` : `${own} ${percent}%`;
  const point = (share: number): string => {
    const percent = +(share * 100).toFixed(4);
    if (isWholeScroller) return `${percent}%`;
    return length ? `${name} calc(${length}*${percent}/100)` : moment([name, percent]);
  };
  return (range?.map(moment) ?? part.map(point)).join(' ');
}
