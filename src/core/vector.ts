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

export function isZero({ x, y }: Vector): boolean {
  return x === 0 && y === 0;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** One axis of (x, y) turned clockwise. It returns a number so that a frame allocates nothing. */
export function turned(axis: Axis, x: number, y: number, degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return axis === 'x' ? x * cos - y * sin : x * sin + y * cos;
}
