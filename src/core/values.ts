import { isCssValue } from './css-text.js';
import { perAxis, ZERO, type Vector } from './vector.js';

/** A number, or a number for each axis. */
type AxisValue = number | Partial<Vector>;

/** Past this a double no longer holds a whole pixel. */
export const MAX_NUMBER = 1e15;

export function isNumber(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= MAX_NUMBER;
}

export function isPositive(value: unknown): value is number {
  return isNumber(value) && value > 0;
}

export function isWithin(value: unknown, min: number, max = Infinity): value is number {
  return isNumber(value) && value >= min && value <= max;
}

export function numberOr(value: unknown, fallback: number): number {
  return isNumber(value) ? value : fallback;
}

export function isAxisValue(value: unknown): value is AxisValue {
  return isNumber(value) || (!!value && typeof value === 'object');
}

/** Reads a speed: a bare number means x, an axis left out is 0, and a bad one keeps the fallback. */
export function readSpeed(value: unknown, fallback: Vector = ZERO): Vector {
  if (!isAxisValue(value)) return { ...fallback };
  const given = typeof value === 'number' ? { x: value } : value;
  return perAxis((axis) => numberOr(given[axis] ?? 0, fallback[axis]));
}

/** Reads a factor: a bare number means both axes, and an axis left out keeps the default. */
export function readFactor(value: AxisValue | undefined, fallback: number, min: number): Vector {
  return perAxis((axis) => {
    const given = typeof value === 'number' ? value : value?.[axis];
    return isWithin(given, min) ? given : fallback;
  });
}

/** A number with a unit, or a function. The server cannot ask `CSS.supports`, and must agree. */
const CSS_LENGTH =
  /^([+-]?(\d*\.)?\d+(e[+-]?\d+)?(%|px|r?(em|ex|ch|ic|lh|cap)|([sld]?v|cq)([whib]|min|max)|[cm]m|q|in|p[tc])|[a-z-]+\(.*\))$/is;

/** A length as CSS, or undefined where the value is none. */
export function readLength(value: unknown): string | undefined {
  if (isNumber(value)) return `${value}px`;
  if (!isCssValue(value)) return undefined;
  const text = value.trim();
  if (CSS_LENGTH.test(text)) return text;
  return text ? readLength(Number(text)) : undefined;
}

/** As `readLength`, for a length that must be above zero. */
export function readSize(value: unknown): string | undefined {
  const length = readLength(value);
  return length && parseFloat(length) <= 0 ? undefined : length;
}
