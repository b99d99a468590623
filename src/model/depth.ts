import type { Moment, Timeline } from './timeline.js';
import type { Track } from './track.js';

/**
 * Depth as a track: a shift of `depth` × the distance scrolled from the timeline's anchor. It stops
 * growing after `reach` pixels of scroll. `sides` are −1 for before the anchor and 1 for after it.
 */
export function depthTrack(
  depth: number,
  timeline: Timeline,
  reach: number,
  anchor: Moment = [timeline.name!, timeline.anchor!],
  sides = [timeline.anchor ? -1 : 0, timeline.anchor === 100 ? 0 : 1],
): Track<number>[] {
  if (!depth || timeline.anchor === undefined) return [];
  const range = sides.map((side) => side * reach) as [number, number];
  const values = range.map((distance) => depth * distance);
  return [
    { property: timeline.axis, values, offsets: [0, 1], easing: 'linear', range, anchor, rest: 0 },
  ];
}
