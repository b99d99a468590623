import { type Track, followsScroll } from './track.js';
import type { Timeline } from './timeline.js';
import { PROPERTIES } from './properties.js';

/**
 * An element that has not begun to enter rests, so that a link finds it where it will be. That cannot
 * be seen if it fades in, or if its depth and its first stops keep it below the view.
 */
export function restingBeforeEntry(tracks: Track[], depth: number, timeline?: Timeline): Track[] {
  const first = ({ values }: Track): number => parseFloat(values[0] as string);
  const played = tracks.filter(followsScroll);
  const fadesIn = played.some((track) => track.property === 'opacity' && !first(track));
  const staysBelow =
    depth <= 0 &&
    played.every((track) =>
      track.property === 'y'
        ? first(track) >= 0
        : track.property === 'x' || !PROPERTIES[track.property].transform,
    );
  // Only "cover" and "enter" begin before the element is in view, and they have their anchor past the start.
  if (!timeline?.anchor || !(fadesIn || (staysBelow && timeline.axis === 'y'))) return tracks;

  return tracks.map((track) => ({
    ...track,
    restsBefore: !!PROPERTIES[track.property].transform && followsScroll(track),
  }));
}
