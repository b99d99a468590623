import { isCssValue } from './css-text.js';
import { PROPERTIES, propertyOf, type PropertyName } from './properties.js';
import { evenOffsets, type Track, type TrackValue } from './track.js';
import { isNumber, isPositive, isWithin, readLength } from './values.js';
import { clamp } from './vector.js';

/** Any CSS easing. */
export type Easing =
  | 'linear'
  | 'ease'
  | 'ease-in'
  | 'ease-out'
  | 'ease-in-out'
  | 'step-start'
  | 'step-end'
  | `${'cubic-bezier' | 'steps' | 'linear'}(${string})`;

type Stops<Value> = readonly [Value, Value, ...Value[]];

/** A constant, stops that are evenly spaced, or stops `at` given points with an easing of their own. */
export type Keyframes<Value = number> =
  Value | Stops<Value> | { values: Stops<Value>; at?: Stops<number>; easing?: Easing };

export interface KeyframeProps {
  /** Keyframes that move it right: pixels, or CSS lengths with percentages of its own box. @default 0 */
  x?: Keyframes<number | string>;
  /** Keyframes that move it down: pixels, or CSS lengths with percentages of its own box. @default 0 */
  y?: Keyframes<number | string>;
  /** Keyframes in degrees clockwise. @default 0 */
  rotate?: Keyframes;
  /** Keyframes in degrees about the horizontal axis. @default 0 */
  rotateX?: Keyframes;
  /** Keyframes in degrees about the vertical axis. @default 0 */
  rotateY?: Keyframes;
  /** Keyframes of a factor, from 0 up. @default 1 */
  scale?: Keyframes;
  /** Keyframes from 0 to 1. @default 1 */
  opacity?: Keyframes;
  /** Keyframes in pixels. @default 0 */
  blur?: Keyframes;
  /** The part of the progress over which the stops play. @default [0, 1] */
  range?: readonly [number, number];
  /** Any CSS easing, from each stop to the next. @default "linear" */
  easing?: Easing;
  /** Plays the stops over this many seconds and back, for ever, and not over the scroll. */
  loop?: number;
}

export function isKeyframeProp(name: string): boolean {
  return name in PROPERTIES || /^(range|easing|loop)$/.test(name);
}

export const MAX_STOPS = 1000;

/** The server cannot ask `CSS.supports`, and must agree with the browser. */
const EASINGS = [
  /^(linear|ease(-in)?(-out)?|step-(start|end))$/,
  /^steps\((?!1,jump-none)[1-9]\d*(,(jump-)?(start|end)|,jump-(both|none))?\)$/,
  /^cubic-bezier(?=\()([(,](0?\.\d+|0|1(\.0+)?),-?\d*\.?\d+){2}\)$/,
  /^linear(?=\()([(,]-?\d*\.?\d+( +-?\d*\.?\d+%){0,2}){2,}\)$/,
];

export function readEasing(value: unknown): string | undefined {
  if (typeof value !== 'string' || value.length > 2000) return undefined;
  const text = value.replace(/\s*([(),])\s*/g, '$1');
  return isCssValue(text) && EASINGS.some((easing) => easing.test(text)) ? text : undefined;
}

/** Whether a value is `count` numbers from 0 to 1, none below the one before it. */
export function isRising(value: unknown, count: number): value is readonly number[] {
  return (
    Array.isArray(value) &&
    value.length === count &&
    [...value].every((each, index) => isWithin(each, value[index - 1] ?? 0, 1))
  );
}

/** Undefined where the keyframes are missing or bad, which leaves the property at rest. */
export function readTrack(
  property: PropertyName,
  keyframes: unknown,
  { range, easing, loop }: Pick<KeyframeProps, 'range' | 'easing' | 'loop'> = {},
): Track | undefined {
  if (keyframes === undefined) return undefined;
  const { neutral, min = -Infinity, max = Infinity, isStrict, takesLengths } = propertyOf(property);
  const isList = !!keyframes && typeof keyframes === 'object';
  const given = (isList && !Array.isArray(keyframes) ? keyframes : { values: keyframes }) as {
    values?: unknown;
    at?: unknown;
    easing?: unknown;
  };
  const stops = isList ? given.values : [keyframes];
  if (!Array.isArray(stops) || (isList && !isWithin(stops.length, 2, MAX_STOPS))) return undefined;

  const values = Array.from(stops, (stop) =>
    isWithin(stop, isStrict ? min : -Infinity)
      ? clamp(stop, min, max)
      : takesLengths && readLength(stop),
  ) as TrackValue[];
  if (!values.every((value) => value || value === 0)) return undefined;
  if (!isList) return { property, values, offsets: [0], easing: 'linear', rest: 0 };

  const at = given.at ?? evenOffsets(values.length);
  const part = range ?? [0, 1];
  const curve = readEasing(given.easing ?? easing ?? 'linear');
  const isSound = isRising(at, values.length) && isRising(part, 2) && part[0] < part[1];
  if (!isSound || !curve || !isPositive(loop ?? 1)) return undefined;

  // A function such as calc() has no size that can be known here, and counts as far.
  const distances = values.map((value) => Math.abs(parseFloat(`${value}`) - neutral));
  const nearest = Math.min(...distances.filter(isNumber));
  return {
    property,
    values,
    offsets: at.map((share) => part[0] + share * (part[1] - part[0])),
    easing: curve,
    loop: loop ?? undefined,
    rest: Math.max(distances.indexOf(nearest), 0),
  };
}

export function readKeyframes(props: KeyframeProps): Track[] {
  return (Object.keys(PROPERTIES) as PropertyName[]).flatMap(
    (property) => readTrack(property, props[property], props) ?? [],
  );
}
