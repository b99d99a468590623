/** The room that art needs past its box so that no edge shows. It is CSS, so the server can send it. */
import { ofWhole } from './css-text.js';
import type { PropertyName } from './properties.js';
import type { Track, TrackValue } from './track.js';
import { crossAxis, perAxis, type Axis } from './vector.js';

/** The terms of a CSS sum, for the side before the box and for the side after it. */
export type Room = Record<Axis, [string[], string[]]>;

/** The size of the nearest container, as CSS. */
export const CONTAINER = { x: '100cqw', y: '100cqh' };

/** The largest that the view can be, which does not change when a phone's toolbar comes and goes. */
export const VIEW = { x: '100vw', y: '100lvh' };

/** The room on each side for depth that shifts art both ways: a share of what the box leaves of the view. */
export function scrollRoom(share: number, view: string, size: string): string {
  return `${share}*max(0px,${view} - ${size})`;
}

/** Art that shrinks or tips to less than this share gets no more room. */
const SMALLEST_SHARE = 0.25;

export function sum(terms: readonly string[]): string {
  const text = terms.join(' + ') || '0px';
  return /^[\d.]+px$/.test(text) ? text : `calc(${text})`;
}

/** A track's stops, and the values by which its easing may swing past them. */
function extremes({ values, easing }: Track): TrackValue[] {
  const outputs = /^[cl].*\(/.test(easing) ? easing.match(/-?[\d.]+(?![\d.%])/g)! : [];
  const swing = Math.max(0, ...outputs.map((output) => Math.abs(+output - 0.5) - 0.5));
  const length = (value: TrackValue): string => (typeof value === 'number' ? `${value}px` : value);
  const past = (end: TrackValue, other = end): TrackValue =>
    typeof end === 'number' && typeof other === 'number'
      ? end + (end - other) * swing
      : `(${length(end)}*${1 + swing} - ${length(other)}*${swing})`;
  return values.flatMap((value, index) =>
    swing ? [past(value, values[index - 1]), past(value, values[index + 1])] : value,
  );
}

function valuesOf(tracks: readonly Track[], property: PropertyName): TrackValue[] {
  return tracks.filter((track) => track.property === property).flatMap(extremes);
}

/** How far the tracks move a box of some size, each way. Moving on uncovers the side before it. */
export function shiftRoom(tracks: readonly Track[], size: Record<Axis, string>): Room {
  const furthest = (axis: Axis, sign: number): string[] =>
    tracks.flatMap((track) => {
      const values = valuesOf([track], axis);
      const pixels = Math.max(0, ...values.map((value) => sign * +value || 0));
      const lengths = values.flatMap((value) =>
        typeof value === 'string' ? `${sign}*${ofWhole(value, size[axis])}` : [],
      );
      if (lengths.length) return `max(${pixels}px,${lengths.join()})`;
      return pixels ? `${pixels}px` : [];
    });
  return perAxis((axis) => [furthest(axis, 1), furthest(axis, -1)]);
}

/**
 * The room for keyframes. `reach` is the larger share of the box on either side of the point that
 * it turns about, and `shown` is how far past the box the scroll can bring the view.
 */
export function keyframeRoom(
  tracks: readonly Track[],
  size: Record<Axis, string>,
  reach: Record<Axis, number>,
  shown: Record<Axis, string[]>,
): Room {
  if (!tracks.length) return perAxis(() => [[], []]);
  const largest = (property: PropertyName): number =>
    Math.max(0, ...valuesOf(tracks, property).map((value) => Math.abs(+value)));
  const sine = (property: PropertyName): number =>
    Math.sin((Math.min(largest(property), 90) * Math.PI) / 180);
  const cosine = (property: PropertyName): number => Math.sqrt(1 - sine(property) ** 2);

  const smallest = Math.min(1, ...valuesOf(tracks, 'scale').map(Number));
  const growth = 1 / Math.max(smallest * cosine('rotateX') * cosine('rotateY'), SMALLEST_SHARE);
  const slant = sine('rotate') + sine('rotateX') * sine('rotateY');
  const shifts = shiftRoom(tracks, size);
  const blur = largest('blur') ? [`${largest('blur') * 3}px`] : [];
  if (growth === 1 && !slant) {
    return perAxis((axis) => [
      [...shifts[axis][0], ...blur],
      [...shifts[axis][1], ...blur],
    ]);
  }

  // The furthest that a point in view can be from the pivot, before the art is turned and scaled.
  const far = perAxis((axis) =>
    sum([`${size[axis]}*${reach[axis]}`, ...shifts[axis].flat(), ...shown[axis], ...blur, '1px']),
  );
  return perAxis((axis) => {
    // Past a right angle, the far side of the box comes round to the near one.
    const near = largest('rotate') > 90 ? 1 - reach[axis] : reach[axis];
    const side = `((${far[axis]} + ${far[crossAxis(axis)]}*${slant})*${growth} - ${size[axis]}*${near})`;
    return [[side], [side]];
  });
}
