import { progressIn, rangeOf, type Place, type Timeline } from './timeline.js';
import type { Track } from './track.js';
import { clamp } from './vector.js';

/** Milliseconds in which motion that was held catches up with the scroll. */
const CATCH_UP_TIME = 600;

/** Where the scroll is, and how much of that is drawn. */
export interface Playhead extends Place {
  /** Script plays the tracks, as no CSS timeline can. */
  isScripted: boolean;
  /** −1 where the scroll runs from right to left. */
  direction: number;
  /** 0 while motion is held, then rising to 1 as it catches up. */
  weight: number;
  /** What motion is held at: an offset, the stops that the server drew, or those for rest. */
  heldAt: number | 'start' | 'rest';
  /** The time at which it was let go. */
  releasedAt?: number;
}

export function createPlayhead(isHeld?: boolean): Playhead {
  const place = { offset: 0, size: 0, view: 0, direction: 1 };
  return { ...place, isScripted: false, weight: isHeld ? 0 : 1, heldAt: 'rest' };
}

/** Call it with each new place. `now` is in milliseconds. */
export function advancePlayhead(playhead: Playhead, isHeld: boolean, now: number): void {
  const { offset, size, view, weight, heldAt } = playhead;
  if (isHeld) {
    const from = typeof heldAt === 'number' ? heldAt : offset;
    if (weight) playhead.heldAt = from + (offset - from) * weight;
    // Far out of sight, where no jump shows, things go to rest, so that none is left half way in.
    if (offset < -2 * view || offset > size + view) playhead.heldAt = 'rest';
    playhead.weight = 0;
    playhead.releasedAt = undefined;
  } else if (weight < 1) {
    const left = 1 - (now - (playhead.releasedAt ??= now)) / CATCH_UP_TIME;
    playhead.weight = 1 - Math.max(left, 0) ** 3;
  }
}

/** The stop that shows before anything is known of the scroll. */
export function startStop({ range, rest }: Track): number {
  return range ? rest : 0;
}

/** The progress that is drawn now. A fade is not motion, and is never held. */
export function drawnProgress(
  track: Track,
  timeline: Timeline,
  playhead: Playhead,
  isFade?: boolean,
): number {
  const { offset, size, view, weight, heldAt } = playhead;
  const { range = rangeOf(timeline), offsets, rest, roomShare } = track;
  const live = progressIn(range, playhead);
  if (weight === 1 || (isFade && heldAt !== 'start')) return live;
  const held =
    typeof heldAt === 'number'
      ? progressIn(range, playhead, heldAt)
      : offsets[heldAt === 'rest' ? rest : startStop(track)]!;
  const progress = held + (live - held) * weight;
  if (roomShare === undefined) return progress;

  // Held art still gives way where its edge would come into view.
  const { values } = track as Track<number>;
  const span = values[values.length - 1]! - values[0]!;
  const room = roomShare * Math.max(view - size, 0);
  const limits = [-room - Math.max(size - view - offset, 0), room + Math.max(offset, 0)].map(
    (shift) => offsets[rest]! + shift / span,
  );
  return clamp(progress, Math.min(live, ...limits), Math.max(live, ...limits));
}
