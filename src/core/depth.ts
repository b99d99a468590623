import type { Moment, Timeline } from './timeline.js';
import { evenOffsets, type Track } from './track.js';

/**
 * Pixels that a layer's shift is defined over. It is more than any scene needs, so the keyframes
 * depend on neither the scene's size nor the view's.
 */
const LONGEST_SHIFT = 100_000;

/**
 * Depth as a track: a shift of `depth` × the distance scrolled before `until` and after `from`,
 * which are the same moment if both are given. It stops growing after `reach` pixels.
 */
export function depthTrack(
  depth: number,
  { axis, shiftsUntil: until, shiftsFrom: from }: Timeline,
  // The depth goes into the range, so that layers share their keyframes.
  reach = LONGEST_SHIFT / Math.max(Math.abs(depth), 0.01),
): Track<number>[] {
  const anchor = until ?? from;
  if (!depth || !anchor) return [];
  const shift = Math.round(depth * reach * 1000) / 1000;
  const values = [...(until ? [-shift] : []), 0, ...(from ? [shift] : [])];
  const moment = (pixels: number): Moment => [anchor[0], anchor[1], pixels];
  return [
    {
      property: axis,
      values,
      offsets: evenOffsets(values.length),
      easing: 'linear',
      range: [moment(until ? -reach : 0), moment(from ? reach : 0)],
      rest: until ? 1 : 0,
    },
  ];
}
