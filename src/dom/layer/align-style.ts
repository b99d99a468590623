import type { CSSProperties } from 'react';
import { readAlign } from '../../core/alignment.js';

/** The CSS keyword for a place on an axis: 0, 0.5 or 1. */
export function flowKeyword(share: number): string {
  return ['start', 'center', 'end'][share * 2]!;
}

/** Left and right are the screen's, in a right-to-left page too. */
export function alignStyle(align: unknown): CSSProperties | undefined {
  const share = readAlign(align);
  if (!share) return undefined;
  const side = (['left', 'center', 'right'] as const)[share.x * 2];
  return {
    display: 'grid',
    justifyItems: side,
    textAlign: side,
    alignContent: flowKeyword(share.y),
    alignItems: flowKeyword(share.y),
  };
}
