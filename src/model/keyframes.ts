import { isCssValue } from './css-text.js';
import { PROPERTIES, type PropertyName, type PropertyTable } from './properties.js';
import type { Track, TrackValue } from './track.js';
import { isNumber, numberOr, readLength, clamp } from './values.js';

/** Any CSS easing. */
export type Easing =
  | 'linear'
  | 'ease'
  | 'ease-in'
  | 'ease-out'
  | 'ease-in-out'
  | 'step-start'
  | 'step-end'
  | `${'cubic-bezier' | 'steps' | 'linear' | 'var'}(${string})`;

type TwoOrMore<Value> = readonly [Value, Value, ...Value[]];

/** A constant, stops that are evenly spaced, or stops `at` given points with an easing of their own. */
export type Keyframes<Value = number> =
  Value | TwoOrMore<Value> | { values: TwoOrMore<Value>; at?: TwoOrMore<number>; easing?: Easing };

type PropertyProps = {
  [Name in keyof PropertyTable]?: Keyframes<
    PropertyTable[Name] extends { shifts: string } ? number | string : number
  >;
};

export interface KeyframeProps extends PropertyProps {
  /** The part of the progress over which the stops play. @default [0, 1] */
  range?: readonly [number, number];
  /** Any CSS easing, from each stop to the next. @default "linear" */
  easing?: Easing;
  /** Plays the stops over this many seconds and back, for ever, and not over the scroll. */
  loop?: number;
}

export const MAX_STOPS = 1000;

/** The value nearest to no change that the stops pass through. */
function restOf(values: TrackValue[], neutral: number): TrackValue {
  // A function such as calc() gives NaN, and counts as passing through.
  const distances = values.map((value) => parseFloat(value as string) - neutral);
  const nearest = clamp(0, Math.min(...distances), Math.max(...distances));
  return nearest ? values[distances.indexOf(nearest)]! : neutral;
}

/** No track where the keyframes are missing or bad, which leaves the property as it is. */
export function readTrack(
  property: PropertyName,
  keyframes: unknown,
  { range, easing, loop }: KeyframeProps = {},
): Track[] {
  const { neutral, shifts } = PROPERTIES[property];
  const given = (Array.isArray(keyframes) ? {} : Object(keyframes)) as {
    values?: unknown;
    at?: unknown[];
    easing?: unknown;
  };
  const stops = [given.values ?? keyframes].flat();
  if (!stops.length || stops.length > MAX_STOPS) return [];
  const values = stops.map((stop) =>
    isNumber(stop) ? stop : shifts && readLength(stop),
  ) as TrackValue[];
  if (values.includes(undefined!)) return [];

  const last = values.length - 1;
  let reached = 0;
  const curve = given.easing ?? easing;
  return [
    {
      property,
      values,
      offsets: last
        ? values.map(
            (_, stop) => (reached = clamp(numberOr(given.at?.[stop], stop / last), reached, 1)),
          )
        : [],
      easing: isCssValue(curve) ? curve : 'linear',
      range: [numberOr(range?.[0], 0), numberOr(range?.[1], 1)],
      loop: last && numberOr(loop, 0),
      rest: last ? restOf(values, neutral) : values[0]!,
    },
  ];
}

export function readKeyframes(props: KeyframeProps): Track[] {
  return (Object.keys(PROPERTIES) as PropertyName[]).flatMap((property) =>
    readTrack(property, props[property], props),
  );
}
