import type { CSSProperties, ReactNode } from 'react';
import { readAlign } from '../../model/alignment.js';
import { isSentence } from '../children.js';

/** The CSS keyword for a place on an axis: 0, 0.5 or 1. */
export function flowKeyword(share: number): string {
  return ['start', 'center', 'end'][share * 2]!;
}

/** Left and right are the screen's, in a right-to-left page too. */
export function alignStyle(align: unknown, children: ReactNode): CSSProperties | undefined {
  const share = readAlign(align);
  if (!share) return undefined;
  const side = (['left', 'center', 'right'] as const)[share.x * 2];
  return {
    // A grid would put each part of a sentence in a cell of its own.
    display: isSentence(children) ? 'block' : 'grid',
    justifyItems: side,
    textAlign: side,
    alignContent: flowKeyword(share.y),
    alignItems: flowKeyword(share.y),
  };
}
