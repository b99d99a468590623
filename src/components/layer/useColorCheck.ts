'use client';
import { useIsClient } from '../hooks/react-utilities.js';

/** A browser takes anything with a variable in it for a colour. So a brand's variable is filled in from the page. */
function withBrand(color: string): string {
  return color.replace(
    /from var\((--[^,)]*)[^()]*\)/,
    (_, name: string) =>
      `from ${getComputedStyle(document.documentElement).getPropertyValue(name) || 'red'}`,
  );
}

/** Only a browser knows which words are colours. Anywhere else every value passes. */
const isKnown = (color: unknown): boolean =>
  typeof color !== 'string' || globalThis.CSS?.supports?.('color', withBrand(color)) !== false;

/**
 * Tells the colours that the browser knows from those that it would paint black. Hydration has to
 * agree with the server, so an unknown one among `colors` costs a second render.
 */
export function useColorCheck(colors: unknown[]): (color: unknown) => boolean {
  return useIsClient(colors.every(isKnown)) ? isKnown : () => true;
}
