import type { Axis } from './vector.js';

/** A moment of the scroll, as CSS names it: a percentage of one of a view timeline's ranges. */
export type Moment = readonly [range: RangeName, percent: number];
export type RangeName = 'cover' | 'entry' | 'exit' | 'exit-crossing';

interface TimelineKind {
  /** Progress runs over this range of the subject's way through the view, or else over the whole scroller. */
  name?: RangeName;
  /** Depth shifts nothing at this percentage of the range. It shifts things before it, after it, or both. */
  anchor?: number;
  /** The CSS length of the range, where that is not the subject's size: a pinned scene's `distance`. */
  length?: string;
  /** CSS cannot say what it follows. */
  isScripted?: boolean;
}

/** What each value of `scroll` means. */
export const TIMELINES: Record<string, TimelineKind> = {
  exit: { name: 'exit-crossing', anchor: 0 },
  cover: { name: 'cover', anchor: 50 },
  enter: { name: 'entry', anchor: 100 },
  pin: { name: 'exit-crossing', length: 'var(--rps-distance)' },
  page: {},
  stack: { isScripted: true },
  follow: { isScripted: true },
};

export interface TimelineProps {
  /** Names this progress, so that others can `follow` it. By default it has no name. */
  timeline?: string;
  /**
   * Plays on the progress that has this `timeline` name, anywhere on the page. By default it plays on its
   * own.
   *
   * It waits at its first keyframe until hydration. If nothing declares the name within a second, it rests.
   */
  follow?: string;
  /**
   * Seconds that the progress takes to catch up with the scroll, up to 10.
   * @default 0
   */
  smooth?: number;
}

/** A source of progress. */
export interface Timeline extends TimelineKind, Pick<TimelineProps, 'follow' | 'smooth'> {
  mode: string;
  axis: Axis;
}

/** Undefined for `scroll={false}`, or with no mode. `usual` stands in for the props that are not given. */
export function readTimeline(
  props: TimelineProps & { scroll?: string | false; axis?: string },
  usual: Partial<Timeline>,
): Timeline | undefined {
  const { scroll, follow, axis = usual.axis, smooth = usual.smooth } = props;
  const mode = follow
    ? 'follow'
    : Object.keys(TIMELINES).includes(scroll as string)
      ? scroll
      : usual.mode;
  if (scroll === false || !mode) return undefined;
  return { ...TIMELINES[mode], mode, follow, smooth, axis: axis === 'x' ? axis : 'y' };
}
