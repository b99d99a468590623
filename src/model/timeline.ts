import type { Axis } from './vector.js';

/** A moment of the scroll, as CSS names it: a percentage of one of a view timeline's ranges. */
export type Moment = readonly [range: RangeName, percent: number];
export type RangeName = 'cover' | 'entry' | 'exit' | 'exit-crossing';

interface TimelineKind {
  /** Progress runs over this range of the subject's way through the view, or else over the whole scroller. */
  name?: RangeName;
  /** Depth shifts nothing at this percentage of the range. It shifts things before it, after it, or both. */
  anchor?: number;
}

/** What each value of `scroll` means. */
export const TIMELINES: Record<string, TimelineKind> = {
  exit: { name: 'exit-crossing', anchor: 0 },
  cover: { name: 'cover', anchor: 50 },
  enter: { name: 'entry', anchor: 100 },
  pin: { name: 'exit-crossing' },
  page: {},
};

/** A source of progress. */
export interface Timeline extends TimelineKind {
  mode: string;
  axis: Axis;
  /** The CSS length of the range, where that is not the subject's size: a pinned scene's `distance`. */
  length?: string;
}

/** Undefined for `scroll={false}`. */
export function readTimeline(
  { scroll, axis }: { scroll?: string | false; axis?: string },
  fallback: string,
): Timeline | undefined {
  if (scroll === false) return undefined;
  const mode = Object.keys(TIMELINES).includes(scroll!) ? scroll! : fallback;
  return { ...TIMELINES[mode], mode, axis: axis === 'x' ? axis : 'y' };
}
