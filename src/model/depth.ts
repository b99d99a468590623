import type { Timeline } from './timeline.js';
import type { Track } from './track.js';

/**
 * Depth as a track: a shift of `depth` × the distance scrolled from the timeline's anchor. It stops
 * growing after `reach` pixels of scroll.
 */
export function depthTrack(
  depth: number,
  { name, anchor, axis }: Timeline,
  reach: number,
): Track<number>[] {
  if (!depth || anchor === undefined) return [];
  const range = [anchor ? -reach : 0, anchor < 100 ? reach : 0] as const;
  const values = range.map((distance) => depth * distance);
  return [
    {
      property: axis,
      values,
      offsets: [0, 1],
      easing: 'linear',
      range,
      anchor: [name!, anchor],
      rest: 0,
    },
  ];
}
