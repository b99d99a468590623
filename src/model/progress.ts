/** What a browser's view timeline works out, for the players that have none. */
import type { RangeName, Timeline } from './timeline.js';
import type { Track } from './track.js';

/** Where a subject is in the view that scrolls it, along the axis, in the subject's own pixels. */
export interface Place {
  /** How far the subject's start has gone past the start of the view. */
  offset: number;
  size: number;
  view: number;
  /** −1 where the scroll runs from right to left. */
  direction: number;
  /** Where `offset` is catching up with the scroll, the offset that the scroll has. */
  actual?: number;
  /** The least and the most offset that scrolling can reach, where those are known. */
  reach?: readonly [number, number];
  /** It is read at the end of its reach, as what is in a stacking card is. */
  isReadAtEnd?: boolean;
}

/** The offsets at which each range starts and ends. */
const RANGES: Record<RangeName, (place: Place) => [number, number]> = {
  cover: ({ size, view }) => [-view, size],
  entry: ({ size, view }) => [-view, Math.min(size - view, 0)],
  exit: ({ size, view }) => [Math.max(size - view, 0), size],
  'exit-crossing': ({ size }) => [0, size],
};

function offsetIn(name: RangeName = 'exit-crossing', share: number, place: Place): number {
  const [start, end] = RANGES[name](place);
  return start + (end - start) * share;
}

/** The offset at which a track is at some share of its range. */
export function offsetAt(
  { range: [from, to], anchor }: Pick<Track, 'range' | 'anchor'>,
  share: number,
  timeline: Timeline,
  place: Place,
): number {
  const point = from + (to - from) * share;
  if (anchor) return offsetIn(anchor[0], anchor[1] / 100, place) + point;
  return offsetIn(timeline.name, point, place);
}

/** How much of its range a track has played. It is below 0 before the range, and above 1 after it. */
export function sharePlayed(
  track: Pick<Track, 'range' | 'anchor'>,
  timeline: Timeline,
  place: Place,
): number {
  const start = offsetAt(track, 0, timeline, place);
  const length = offsetAt(track, 1, timeline, place) - start;
  return length > 0 ? (place.offset - start) / length : 0;
}

/** A track's value at a share of its range. `ease` gives a CSS easing's output, and is not asked about `linear`. */
export function valueAt(
  { values, offsets, easing }: Track<number>,
  share: number,
  ease?: (easing: string, share: number) => number,
): number {
  const next = offsets.findIndex((offset) => offset > share);
  if (next <= 0) return values[next ? values.length - 1 : 0]!;
  const between = (share - offsets[next - 1]!) / (offsets[next]! - offsets[next - 1]!);
  const eased = ease && easing !== 'linear' ? ease(easing, between) : between;
  return values[next - 1]! + (values[next]! - values[next - 1]!) * eased;
}

/** The track of one staggered child over the scroll, as `render/element-styles.ts` gives it to CSS. */
export function staggered(track: Track, [index, count]: readonly [number, number] = [0, 1]): Track {
  if (!track.stagger || count < 2) return track;
  const [from, to] = track.range;
  const step = Math.min(track.stagger, (to - from) / count);
  return { ...track, range: [from + index * step, to - (count - 1 - index) * step] };
}
