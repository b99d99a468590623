'use client';
import { useMemo } from 'react';
import type { Artwork } from '../art/artwork.js';
import { checkArtOptions } from './art-checks.js';

/** Draws once for each set of options, which are compared by value so that arrays may be inline. */
export function useArtwork<Options extends object>(
  component: string,
  draw: (options: Options) => Artwork,
  options: Options,
): Artwork {
  if (process.env.NODE_ENV !== 'production') checkArtOptions(component, options);
  const key = JSON.stringify(options);
  return useMemo(() => draw(JSON.parse(key) as Options), [draw, key]);
}
