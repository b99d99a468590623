import type { Track } from './track.js';

/** The track of one staggered child over the scroll, as `render/element-styles.ts` gives it to CSS. */
export function staggered(track: Track, [index, count]: readonly [number, number] = [0, 1]): Track {
  if (!track.stagger || count < 2) return track;
  const [from, to] = track.range;
  const step = Math.min(track.stagger, (to - from) / count);
  return { ...track, range: [from + index * step, to - (count - 1 - index) * step] };
}
