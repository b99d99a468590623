/** Where to scroll so that a layer's tracks show something in it. */
import { offsetAt, sharePlayed, valueAt, type Place } from './progress.js';
import { PROPERTIES, shifts } from './properties.js';
import type { Timeline } from './timeline.js';
import type { Track } from './track.js';
import { AXES, perAxis, type Vector } from './vector.js';
import { clamp } from './values.js';

/** Something in a layer, as it is drawn now, in the pixels of a scene of some size. */
export interface Target {
  start: Vector;
  size: Vector;
  scene: Vector;
}

/** The offsets at which a track has moved things by `by` from where they are now. */
function crossings(track: Track<number>, by: number, timeline: Timeline, place: Place): number[] {
  const { values, offsets } = track;
  const wanted = valueAt(track, sharePlayed(track, timeline, place)) + by;
  return values.slice(1).flatMap((to, stop) => {
    const between = (wanted - values[stop]!) / (to - values[stop]!);
    const share = offsets[stop]! + between * (offsets[stop + 1]! - offsets[stop]!);
    return between >= 0 && between <= 1 ? offsetAt(track, share, timeline, place) : [];
  });
}

/**
 * The offset to scroll to, if less than `enough` of a target shows. It is the stop of the layer's
 * tracks, or the point at which one centres the target, that shows most of it. The nearest wins a tie.
 */
export function offsetToReveal(
  target: Target,
  enough: number,
  tracks: readonly Track<number>[],
  timeline: Timeline,
  place: Place,
): number {
  const { start, size, scene } = target;
  const valueThere = (track: Track<number>, offset: number): number =>
    valueAt(track, sharePlayed(track, timeline, { ...place, offset }));

  function seenAt(offset: number): number {
    const moved = { ...start };
    let share = 1;
    for (const track of tracks) {
      const [axis, value] = [shifts(track), valueThere(track, offset)];
      if (axis) moved[axis] += value - valueThere(track, place.offset);
      else if (PROPERTIES[track.property].neutral === 1) share *= Math.min(value, 1);
    }
    for (const axis of AXES) {
      const inside = Math.min(moved[axis] + size[axis], scene[axis]) - Math.max(moved[axis], 0);
      share *= size[axis]
        ? clamp(inside / Math.min(size[axis], scene[axis]), 0, 1)
        : +(inside >= 0);
    }
    return share;
  }

  let best = { offset: place.offset, seen: seenAt(place.offset) };
  if (best.seen >= enough) return best.offset;
  const toMiddle = perAxis((axis) => (scene[axis] - size[axis]) / 2 - start[axis]);
  const candidates = tracks.flatMap((track) => {
    const axis = shifts(track);
    // Depth has one stop that counts: where it shifts nothing.
    const stops = track.anchor
      ? [-track.range[0] / (track.range[1] - track.range[0])]
      : track.offsets;
    return [
      ...stops.map((share) => offsetAt(track, share, timeline, place)),
      ...(axis && !track.anchor ? crossings(track, toMiddle[axis], timeline, place) : []),
    ];
  });
  candidates.sort((a, b) => Math.abs(a - place.offset) - Math.abs(b - place.offset));
  for (const offset of candidates) {
    const seen = seenAt(offset);
    if (seen > best.seen + 0.01) best = { offset, seen };
  }
  return best.offset;
}
