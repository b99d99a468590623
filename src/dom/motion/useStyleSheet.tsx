'use client';
import { useState, version, type ReactNode } from 'react';
import { addStyleSheet } from '../../browser/style-sheet.js';
import { useBeforePaint, useWasServed } from '../../react/react-utilities.js';
import { nameFor } from './style-text.js';

/**
 * Opens the cascade layer for defaults that a site may override: Tailwind puts `base` below its
 * utilities. The two layers that sites put below `base` are named too, in case this sheet is first.
 */
export const DEFAULTS_LAYER = '@layer reset,theme,base;@layer base';

/**
 * Puts CSS in the page that an element is in. Render what it returns: that is the style element of
 * the server's HTML, which React 19 sends once however many components have it.
 */
export function useStyleSheet(
  css: string,
  nonce: string | undefined,
  element: { readonly current: Element | null },
): ReactNode {
  const [served] = useState(useWasServed() ? css : '');
  useBeforePaint(() => {
    if (css && css !== served) return addStyleSheet(element.current!, css, nonce);
  }, [css, served, nonce, element]);
  if (!served) return null;
  // React drops the nonce of a style that it moves to the head.
  const once = !nonce && !version.startsWith('18') && { href: nameFor(served), precedence: 'rps' };
  // Browsers hide a nonce from the DOM, which React would take for a mismatch.
  return (
    <style
      {...once}
      nonce={nonce}
      suppressHydrationWarning
      dangerouslySetInnerHTML={{ __html: served }}
    />
  );
}
