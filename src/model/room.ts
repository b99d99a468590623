/** The room that art needs past its box so that no edge shows. It is CSS, so the server can send it. */
import { ofWhole } from './css-text.js';
import { PROPERTIES } from './properties.js';
import type { Track } from './track.js';
import { crossAxis, perAxis, type Axis } from './vector.js';
import { type Shape, SHAPES } from './matrices.js';

/** The terms of a CSS sum, for the side before the box and for the side after it. */
export type Room = Record<Axis, string[][]>;

/** The size of the nearest container, as CSS. */
export const CONTAINER = { x: '100cqw', y: '100cqh' };

/**
 * The largest that the view can be, which does not change when a phone's toolbar comes and goes.
 * Script sets the variables in a small scroller, and under an ancestor that is scaled.
 */
export const VIEW = { x: 'var(--rps-view-x,100vw)', y: 'var(--rps-view-y,100lvh)' };

/** Art is enlarged at most this many times to make up for keyframes that shrink or tip it. */
const MOST_GROWTH = 4;
/** The steps in which a track's span is searched for its worst shape. */
const STEPS = 60;

/** The room on each side for a depth that shifts art both ways. */
export function scrollRoom(depth: number, view: string, size: string): string {
  return `${depth / 2}*max(0px,${view} - ${size})`;
}

export function sum(terms: readonly string[]): string {
  return `calc(${terms.join(' + ') || '0px'})`;
}

/** The share of the way between two stops by which an easing may swing past them. */
function overshoot({ easing, values }: Track): number {
  const outputs =
    (values.length > 1 && /^[cl]/.test(easing) && easing.match(/-?[\d.]+(?![\d.%])/g)) || [];
  return Math.max(0, ...outputs.map((output) => Math.abs(+output - 0.5) - 0.5));
}

/** How far the tracks move a box of some size, each way. Moving on uncovers the side before it. */
export function shiftRoom(tracks: readonly Track[], size: Record<Axis, string>): Room {
  function furthest(track: Track, axis: Axis, sign: number): string[] {
    const pixels = Math.max(0, ...track.values.map((value) => sign * +value || 0));
    const lengths = track.values.flatMap((value) =>
      typeof value === 'string' ? `${sign}*${ofWhole(value, size[axis])}` : [],
    );
    return lengths.length ? [`max(${pixels}px,${lengths})`] : pixels ? [`${pixels}px`] : [];
  }
  return perAxis((axis) =>
    [1, -1].map((sign) =>
      tracks.flatMap((track) => {
        if (PROPERTIES[track.property].shifts !== axis) return [];
        const own = furthest(track, axis, sign);
        const other = furthest(track, axis, -sign);
        const swing = overshoot(track);
        return swing ? [...own, `${sum([...own, ...other])}*${swing}`] : own;
      }),
    ),
  );
}

/** The worst of a property's shapes between two values. A matrix's inverse says how far from the pivot the art that comes into view lies. */
function undo(
  matrix: Shape,
  from: number,
  to: number,
  others: Record<string, number>,
): { stretch: number; shear: number; turnsOver: boolean } {
  let stretch = 1;
  let shear = 0;
  let turnsOver = false;
  for (let step = 0; step <= STEPS; step++) {
    const [a, b, c, d] = matrix(from + ((to - from) * step) / STEPS, others);
    const area = Math.abs(a * d - b * c);
    const undone = (one: number, other: number): number =>
      Math.max(Math.abs(one), Math.abs(other)) / area;
    // Between two steps it may have turned edge on.
    stretch = Math.max(stretch, area && a * d >= 0 ? undone(a, d) : Infinity);
    shear = Math.max(shear, undone(b, c) || 0);
    turnsOver ||= a < 0;
  }
  return { stretch, shear, turnsOver };
}

/**
 * The room for keyframes. `reach` is the larger share of the box on either side of the point that
 * it turns about, and `shown` is the room that the box already has for the scroll.
 */
export function keyframeRoom(
  tracks: readonly Track[],
  size: Record<Axis, string>,
  reach: Record<Axis, number>,
  shown: Record<Axis, string[]>,
): Room {
  const largest: Record<string, number> = {};
  const spread: string[] = [];
  let growth = 1;
  let slant = 0;
  let turnsOver = false;
  for (const track of tracks) {
    const { transform, spread: perUnit } = PROPERTIES[track.property];
    const matrix = SHAPES[transform!];
    const values = track.values as number[];
    const lowest = Math.min(...values);
    const highest = Math.max(...values);
    const swing = (highest - lowest) * overshoot(track);
    const least = lowest - swing;
    const most = highest + swing;
    largest[track.property] = Math.max(-least, most);
    if (perUnit && most) spread.push(`${most * perUnit}px`);

    if (!matrix) continue;
    const betweenStops = undo(matrix, lowest, highest, largest);
    // No room could hide the edges of art that turns edge on, or shrinks to nothing.
    if (betweenStops.stretch > MOST_GROWTH) continue;
    const needed = swing ? undo(matrix, least, most, largest) : betweenStops;
    const stretch = Math.min(needed.stretch, MOST_GROWTH);
    growth = Math.min(growth * stretch, MOST_GROWTH);
    slant += Math.min(needed.shear, MOST_GROWTH) / stretch;
    turnsOver ||= needed.turnsOver;
  }

  const shifts = shiftRoom(tracks, size);
  if (growth === 1 && !slant) {
    return perAxis((axis) => shifts[axis].map((side) => [...side, ...spread]));
  }
  // The furthest that a point in view can be from the pivot, before the art is turned and scaled.
  const far = perAxis((axis) =>
    sum([`${size[axis]}*${reach[axis]}`, ...shifts[axis].flat(), ...shown[axis], ...spread, '1px']),
  );
  return perAxis((axis) => {
    // Past a right angle, the far side of the box comes round to the near one.
    const near = turnsOver ? 1 - reach[axis] : reach[axis];
    // Rounded, as engines differ in a sine's last digit, and the server must agree with the browser.
    const side = `((${far[axis]} + ${far[crossAxis(axis)]}*${slant.toFixed(5)})*${growth.toFixed(5)} - ${size[axis]}*${near} - ${sum(shown[axis])})`;
    return [[side], [side]];
  });
}
