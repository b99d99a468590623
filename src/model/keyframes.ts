import { isCssValue, isDeclarable } from './css-text.js';
import { PROPERTIES, type PropertyName, type PropertyTable, KEYFRAME_PROPS } from './properties.js';
import type { Track, TrackValue } from './track.js';
import { isNumber, numberOr, readLength, clamp } from './values.js';

/** A CSS easing function, or a `var()` that holds one. */
export type Easing =
  | 'linear'
  | 'ease'
  | 'ease-in'
  | 'ease-out'
  | 'ease-in-out'
  | 'step-start'
  | 'step-end'
  | `${'cubic-bezier' | 'steps' | 'linear' | 'var'}(${string})`;

/** A constant, stops that are evenly spaced, or stops `at` given points with an easing of their own. */
export type Keyframes<Value = number> =
  Value | readonly Value[] | { values: readonly Value[]; at?: readonly number[]; easing?: Easing };

type PropertyProps = {
  [Name in keyof PropertyTable]?: Keyframes<
    PropertyTable[Name] extends { shifts: string } ? number | string : number
  >;
};

export interface KeyframeProps extends PropertyProps {
  /**
   * Stops for any other CSS property, as in `{clipPath: […], color: […]}`.
   *
   * A custom property changes smoothly if its values are all numbers, lengths, angles or colours, and
   * otherwise in steps. A value can hold no `url()`. Most of these properties cost a paint in every frame,
   * and a picture is not enlarged for them.
   */
  keyframes?: Record<string, Keyframes<number | string> | undefined>;
  /** The part of the progress over which the stops play. @default [0, 1] */
  range?: readonly [number, number];
  /**
   * A CSS easing function or a `var()`, from each stop to the next. By default `"linear"`, or `"ease-out"`
   * with `once`.
   */
  easing?: Easing;
  /**
   * Plays the stops over this many seconds and back, for ever, and not over the scroll.
   *
   * In the still state it stops, and a loop on `opacity` rests at its highest value.
   */
  loop?: number;
  /**
   * Plays the stops over time when it first comes into view, and stays at the last.
   *
   * What is in view at load plays before hydration. What a reader jumps past, tabs into or prints is shown
   * at once. In a gallery, use this to animate each item, as scroll keyframes would play over the whole
   * gallery.
   * @default false
   */
  once?: boolean;
  /** Seconds that `once` takes. @default 0.6 */
  duration?: number;
  /** Seconds that `once` waits. @default 0 */
  delay?: number;
}

export const MAX_STOPS = 1000;

/** The value nearest to no change that the stops pass through. */
function restOf(values: TrackValue[], neutral: number): TrackValue {
  // A function such as calc() gives NaN, and counts as passing through.
  const distances = values.map((value) => parseFloat(value as string) - neutral);
  const nearest = clamp(0, Math.min(...distances), Math.max(...distances));
  return nearest ? values[distances.indexOf(nearest)]! : neutral;
}

/** A bare number is pixels for any other property, as in React's `style`. */
const UNITLESS = /^(--|order|scale|zoom|flex(?!basis))|opacity|weight|index|lineHeight|ratio$/i;

function readStop(css: string, stop: unknown): string | undefined {
  if (isNumber(stop)) return stop + (UNITLESS.test(css) ? '' : 'px');
  return isDeclarable(stop) ? stop : undefined;
}

/** No track where the keyframes are missing or bad, which leaves the property as it is. */
export function readTrack(
  property: PropertyName,
  keyframes: unknown,
  { range, easing, loop, once, duration, delay, scroll }: KeyframeProps & { scroll?: unknown } = {},
  css?: string,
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
    css ? readStop(css, stop) : isNumber(stop) ? stop : shifts && readLength(stop),
  ) as TrackValue[];
  if (values.includes(undefined!)) return [];

  const last = values.length - 1;
  let reached = 0;
  const curve = given.easing ?? easing;
  // Any other property rests where its element is read: before it leaves or is covered, or else at the end.
  const read = (scroll === 'exit' || scroll === 'stack') && !once && !loop ? 0 : last;
  return [
    {
      property,
      css,
      values,
      offsets: last
        ? values.map(
            (_, stop) => (reached = clamp(numberOr(given.at?.[stop], stop / last), reached, 1)),
          )
        : [],
      easing: isCssValue(curve) ? curve : once ? 'ease-out' : 'linear',
      range: [numberOr(range?.[0], 0), numberOr(range?.[1], 1)],
      loop: last && !once ? numberOr(loop, 0) : 0,
      once: last && once ? [numberOr(duration, 0.6), numberOr(delay, 0)] : undefined,
      rest: last && !once && !css ? restOf(values, neutral) : values[read]!,
    },
  ];
}

export function readKeyframes(props: KeyframeProps): Track[] {
  const own = (Object.keys(KEYFRAME_PROPS) as (keyof PropertyTable)[]).flatMap((property) =>
    readTrack(property, props[property], props),
  );
  const others = Object.entries(props.keyframes ?? {}).flatMap(([name, stops]) => {
    const css = name.startsWith('--')
      ? name
      : name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    const kind = /color$|^(fill|stroke|background|opacity)$/i.test(css) ? 'color' : 'other';
    return /^[\w-]+$/.test(css) ? readTrack(kind, stops, props, css) : [];
  });
  return [...own, ...others];
}
