import type { BoxProps } from './box.js';
import { listAxis, type LayerRules } from './layer-rules.js';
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

/** Where a ring's tiles sit across it, unless `origin` places them: by `align`, else at the box's anchor. */
export function alignAcross(layer: BoxProps & { align?: string }, rules: LayerRules): number {
  const axis = crossAxis(listAxis(rules));
  const sitsAtEnd =
    readLength(axis === 'x' ? layer.right : layer.bottom) &&
    !readLength(axis === 'x' ? layer.left : layer.top);
  return rules.origin ? 0 : (readAlign(layer.align)?.[axis] ?? (sitsAtEnd ? 1 : 0));
}
