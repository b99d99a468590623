import { isCssValue } from '../../model/css-text.js';

/** A colour that is safe to write into an attribute, or the fallback. */
export function colorOr(value: unknown, fallback: string): string {
  return isCssValue(value) ? value : fallback;
}

/** A number held to 0 to 1, or the fallback when it is not a finite number. */
export function fractionOr(value: unknown, fallback: number): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) return fallback;
  return Math.min(1, Math.max(0, value));
}
