/** Near an end of the page, the reader cannot scroll through all of a range. Tracks are fitted to the part that they can. */
import type { Timeline } from './timeline.js';
import { type Place, sharePlayed, offsetAt } from './progress.js';
import { clamp } from './values.js';
import { type Track, followsScroll } from './track.js';
import { PROPERTIES } from './properties.js';

/** Pixels of a range that may be out of reach, as layout rounds. */
const SLACK = 1;
/** A range that is this many times as long as the progress holds its value. */
const HELD = 1e6;

function progressAt(offset: number, timeline: Timeline, place: Place): number {
  return sharePlayed({ range: [0, 1] }, timeline, { ...place, offset });
}

/** The least and the most progress that scrolling can reach. */
function reachedProgress(timeline: Timeline, place: Place): [number, number] {
  const [least, most] = place.reach ?? [-Infinity, Infinity];
  const at = (offset: number): number => clamp(progressAt(offset, timeline, place), 0, 1);
  return [at(least - SLACK) && at(least), at(most + SLACK) < 1 ? at(most) : 1];
}

/** An exit that the page cuts short has not happened, and so need not finish. */
function mustFinish({ mode }: Timeline): boolean {
  return mode !== 'exit';
}

/** From 0 to 1 over what can be reached. What has entered before the reader came counts as entered. */
export function progressOf(timeline: Timeline | undefined, place: Place): number {
  if (!timeline) return 0;
  const [first, last] = reachedProgress(timeline, place);
  const from = timeline.mode === 'cover' ? first : 0;
  const to = mustFinish(timeline) ? last : 1;
  return clamp((progressAt(place.offset, timeline, place) - from) / (to - from) || 0, 0, 1);
}

/** The spans of progress over which a track is at rest, in order. The ends hold. */
function restingSpans({
  css,
  values,
  offsets,
  rest,
  range: [from, to],
}: Track): [number, number][] {
  const away = [values[0]!, ...values, values[values.length - 1]!].map((value) =>
    css ? +(value !== rest) : parseFloat(value as string) - parseFloat(rest as string),
  );
  const stops = [-HELD, ...offsets.map((offset) => from + (to - from) * offset), HELD];
  return away.slice(1).flatMap((next, index): [number, number][] => {
    const [before, start, end] = [away[index]!, stops[index]!, stops[index + 1]!];
    if (!before && !next) return [[start, end]];
    const crossing = start + ((end - start) * before) / (before - next);
    return before * next <= 0 ? [[crossing, crossing]] : [];
  });
}

/** Whether a track ends with its element fainter or smaller than at rest. */
function endsHidden({ property, values, rest }: Track): boolean {
  return PROPERTIES[property].neutral === 1 && values[values.length - 1]! < rest;
}

/** Depth shifts nothing at the nearest place that can be reached. */
function withAnchorInReach<Fitted extends Track>(
  track: Fitted,
  timeline: Timeline,
  place: Place,
): Fitted {
  const { anchor, range } = track;
  const at = offsetAt({ anchor, range: [0, 0] }, 0, timeline, place);
  const by = clamp(at, ...place.reach!) - at;
  const shiftsThere = by > SLACK ? range[1] > 0 : by < -SLACK && range[0] < 0;
  return shiftsThere ? { ...track, range: [range[0] + by, range[1] + by] } : track;
}

/**
 * The same track, unless the page begins or ends inside its range.
 * - At the top, content goes back to the last rest that it would have passed. Art is left as the server drew it.
 * - At the bottom, a track goes on to its next rest. With none ahead it finishes, unless that would hide its element.
 * - In a stacking card, a track with no rest ahead goes only as far as its last.
 * - The layers of a pinned story all finish, so that they stay in step.
 */
export function withinReach<Fitted extends Track>(
  track: Fitted,
  timeline: Timeline,
  place: Place,
  isContent: boolean,
): Fitted {
  if (!place.reach || !followsScroll(track)) return track;
  if (track.anchor) return isContent ? withAnchorInReach(track, timeline, place) : track;

  const [first, last] = reachedProgress(timeline, place);
  const spans = restingSpans(track);
  const behind = spans.filter(([start]) => start <= first).pop();
  const ahead = spans.find(([, end]) => end >= last);
  const from = isContent && behind ? Math.min(behind[1], first) : first;
  const finishes = mustFinish(timeline) && !endsHidden(track) && !place.isReadAtEnd;
  const next = ahead?.[0] ?? (finishes ? track.range[1] : last);
  const passed = place.isReadAtEnd && !ahead && spans.filter(([, end]) => end > from).pop();
  const to = timeline.mode === 'pin' ? 1 : passed ? passed[1] : Math.max(next, last);
  if (from === first && to === last) return track;

  // Where nothing can be reached, as in a drawer, it holds one value.
  const [origin, pace] =
    last > first ? [from, (last - first) / (to - from)] : [from < first ? from : to, HELD];
  const [start, end] = track.range.map((point) => first + (point - origin) * pace);
  return { ...track, range: [start, end] };
}
