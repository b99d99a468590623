import type { BoxProps } from './box.js';
import { readLength } from './values.js';
import { crossAxis, type Axis } from './vector.js';

export type Align =
  | 'center'
  | 'top'
  | 'bottom'
  | 'left'
  | 'right'
  | `${'top' | 'center' | 'bottom'} ${'left' | 'center' | 'right'}`;

/** Where things sit on each axis: 0 at the start, 0.5 in the middle, 1 at the end. */
export function readAlign(align: unknown): Record<Axis, number> | undefined {
  if (typeof align !== 'string') return undefined;
  const share = (start: string, end: string): number =>
    align.includes(start) ? 0 : align.includes(end) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/** Where tiles sit across a ring that runs along `axis`: by `align`, else at the box's anchor. */
export function alignAcross(layer: BoxProps & { align?: Align }, axis: Axis): number {
  const sitsAtEnd = readLength(axis === 'x' ? layer.bottom : layer.right);
  const sitsAtStart = readLength(axis === 'x' ? layer.top : layer.left);
  return readAlign(layer.align)?.[crossAxis(axis)] ?? (sitsAtEnd && !sitsAtStart ? 1 : 0);
}
