import { isNumber } from '../core/values.js';
import { warn } from './warn.js';

/** For the camera's methods, which take numbers and points. */
export function checkNumbers(method: string, ...values: unknown[]): void {
  const isSound = (value: unknown): boolean => value === undefined || isNumber(value);
  for (const value of values) {
    const { x, y } = (typeof value === 'object' ? (value ?? {}) : { x: value }) as Record<
      string,
      unknown
    >;
    if (isSound(x) && isSound(y)) continue;
    warn(
      `${method}() got a value that is not a finite number, and ignored it. Check the arithmetic.`,
    );
  }
}

export function checkPoint(method: string, point: unknown): void {
  if (point && typeof point === 'object') return checkNumbers(method, point);
  warn(`${method}() got no point, and stayed where it was. Pass {x, y}.`);
}
