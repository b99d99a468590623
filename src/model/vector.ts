import { isNumber, numberOr } from './values.js';

/** A point, size or speed. x points right and y down. */
export interface Vector {
  x: number;
  y: number;
}

export type Axis = 'x' | 'y';

export const AXES: readonly Axis[] = ['x', 'y'];

export const ZERO: Readonly<Vector> = { x: 0, y: 0 };

export function perAxis<T>(value: (axis: Axis) => T): Record<Axis, T> {
  return { x: value('x'), y: value('y') };
}

export function crossAxis(axis: Axis): Axis {
  return axis === 'x' ? 'y' : 'x';
}

export function isZero(vector: Vector): boolean {
  return !vector.x && !vector.y;
}

export type AxisValue = number | Partial<Vector>;

export function isAxisValue(value: unknown): value is AxisValue {
  return isNumber(value) || (!!value && typeof value === 'object');
}

/** Reads a speed: a bare number means x, an axis left out is 0, and a bad one keeps the fallback. */
export function readSpeed(value: unknown, fallback: Vector = ZERO): Vector {
  if (!isAxisValue(value)) return fallback;
  const given = typeof value === 'number' ? { x: value } : value;
  return perAxis((axis) => numberOr(given[axis] ?? 0, fallback[axis]));
}

/** Reads a factor: a bare number means both axes, and an axis left out keeps the default. */
export function readFactor(
  value: AxisValue | undefined,
  fallback: number,
  min = -Infinity,
): Vector {
  return perAxis((axis) => {
    const given = typeof value === 'number' ? value : value?.[axis];
    return isNumber(given) && given >= min ? given : fallback;
  });
}
