'use client';
import { useMemo } from 'react';
import type { Artwork } from '../art/toolkit/artwork.js';
import { checkArtOptions } from '../dev/art-checks.js';

/** Draws once for each set of options, which are compared by value so that arrays may be inline. */
export function useArtwork<Options extends object>(
  component: string,
  draw: (options: Options) => Artwork,
  options: Options,
): Artwork {
  if (process.env.NODE_ENV !== 'production') checkArtOptions(component, options);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the values are the dependencies
  return useMemo(() => draw(options), [draw, ...Object.values(options).map(String)]);
}
