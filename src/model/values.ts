import { isCssValue } from './css-text.js';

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

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** A length as CSS. Whether a string is a sound one is left to CSS, but a keyword such as `auto` is none. */
export function readLength(value: unknown): string | undefined {
  const isText = isCssValue(value) && /[\d(]/.test(value);
  if (isNumber(isText ? +value : value)) return `${value as number}px`;
  return isText ? value : undefined;
}

/** As `readLength`, for a length that must be above zero. */
export function readSize(value: unknown): string | undefined {
  const length = readLength(value);
  return length && parseFloat(length) <= 0 ? undefined : length;
}
