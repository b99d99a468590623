'use client';
import { useMemo } from 'react';
import { checkArtOptions } from '../../dev/art-checks.js';
import { useColorCheck } from './useColorCheck.js';

const COLOR_OPTION = /^(colors?|orbColor|shade|light|haze|foam|glow|fringe)$/;

/** Makes art once for each set of options, which are compared by value so that arrays may be inline. */
export function useArtwork<Options extends object, Art>(
  component: string,
  draw: (options: Options) => Art,
  options: Options,
): Art {
  if (process.env.NODE_ENV !== 'production') checkArtOptions(component, options);
  const entries = Object.entries(options);
  const colorsOf = ([name, value]: [string, unknown]) =>
    COLOR_OPTION.test(name) ? [value].flat().slice(0, 16) : [];
  const isKnown = useColorCheck(entries.flatMap(colorsOf));
  const known = entries.map((entry) => (colorsOf(entry).every(isKnown) ? entry : [entry[0]]));
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the values are the dependencies
  return useMemo(() => draw(Object.fromEntries(known)), [draw, ...known.map(String)]);
}
