'use client';
import { useIsClient } from '../hooks/react-utilities.js';

/** Only a browser knows which words are colours. Anywhere else every value passes. */
const isKnown = (color: unknown): boolean =>
  typeof color !== 'string' || globalThis.CSS?.supports?.('color', color) !== false;

/**
 * Tells the colours that the browser knows from those that it would paint black. Hydration has to
 * agree with the server, so an unknown one among `colors` costs a second render.
 */
export function useColorCheck(colors: unknown[]): (color: unknown) => boolean {
  return useIsClient(colors.every(isKnown)) ? isKnown : () => true;
}
