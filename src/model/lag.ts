/** Progress that lags behind the scroll. */
import { sharePlayed, valueAt, type Place } from './progress.js';
import type { Timeline } from './timeline.js';
import type { Track } from './track.js';
import { clamp } from './values.js';

/** After its seconds, under 1% of the way is left. */
const TIME_CONSTANTS = 5;
/** Pixels from the target at which it has arrived, which lets the loop sleep. */
const ARRIVED = 0.05;

/** Where a value is after some seconds on its way to a target. It is exact for a step of any length. */
export function catchUp(value: number, target: number, seconds: number, smooth: number): number {
  const left = (value - target) * Math.exp((-seconds * TIME_CONSTANTS) / smooth);
  return Math.abs(left) < ARRIVED ? target : target + left;
}

/**
 * The share of a depth track to play for art that lags. Its box moves with the page meanwhile, so the
 * art may only go where its room, and the part of the box that is out of view, hide its edges.
 */
export function shareWithinEdges(track: Track<number>, timeline: Timeline, place: Place): number {
  const { offset, actual = offset, size, view } = place;
  const shiftAt = (at: number): number =>
    valueAt(track, sharePlayed(track, timeline, { ...place, offset: at }));
  // What it shifts by while all of its box is in view is always safe.
  const safe = size > view ? [0] : [0, shiftAt(size - view), shiftAt(0)];
  const least = Math.min(...safe) - Math.max(size - view - actual, 0);
  const most = Math.max(...safe) + Math.max(actual, 0);
  const exact = shiftAt(actual);
  // Half of the way, as the page may have scrolled on by the time that this is drawn.
  const shift = clamp(
    shiftAt(offset),
    Math.min(exact, (exact + least) / 2),
    Math.max(exact, (exact + most) / 2),
  );
  const [from, to] = track.values as [number, number];
  return (shift - from) / (to - from);
}
