import { isNumber } from '../model/values.js';
import { AXES, type Vector } from '../model/vector.js';
import { warn } from './warn.js';

/** For the camera's methods, which take numbers and points. */
export function checkNumbers(method: string, ...values: unknown[]): void {
  const numbersIn = (value: unknown): unknown[] =>
    typeof value === 'object' ? AXES.map((axis) => (value as Vector)?.[axis]) : [value];
  if (values.flatMap(numbersIn).every((each) => each === undefined || isNumber(each))) return;
  warn(
    `${method}() got a value that is not a finite number, and ignored it. Check the arithmetic.`,
  );
}

export function checkPoint(method: string, point: unknown): void {
  if (point && typeof point === 'object') return checkNumbers(method, point);
  warn(`${method}() got no point, and stayed where it was. Pass {x, y}.`);
}
