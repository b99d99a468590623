import type { Style } from '../css.js';
import { readAlign } from '../../model/alignment.js';
import type { ReactNode, CSSProperties } from 'react';
import { isSentence } from '../children.js';

/** The CSS keyword for a place on an axis: 0, 0.5 or 1. */
export function flowKeyword(share: number): string {
  return ['start', 'center', 'end'][share * 2]!;
}

/** Variables for a layer's content, so that a breakpoint can change them. Left and right are the screen's, in a right-to-left page too. */
export function alignStyle(align: unknown): Style | undefined {
  const share = readAlign(align);
  return (
    share && {
      '--rps-flow': 'grid',
      '--rps-align-x': ['left', 'center', 'right'][share.x * 2],
      '--rps-align-y': flowKeyword(share.y),
    }
  );
}

/** The same for the tiles of a ring, as a keyword and as a position. */
export function acrossStyle(share: number): Style {
  return { '--rps-across': flowKeyword(share), '--rps-across-at': `${share * 100}%` };
}

/** A grid would put each part of a sentence in a cell of its own. */
export function flowStyle(children: ReactNode): CSSProperties | undefined {
  return isSentence(children) ? { display: 'block' } : undefined;
}
