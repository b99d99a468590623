'use client';
import { useState, version, type ReactNode } from 'react';
import { nameFor } from '../../render/css.js';
import type { ElementRef } from '../../runtime/subject.js';
import { addStyleSheet } from '../../runtime/window/style-sheet.js';
import { useBeforePaint, useWasServed } from './react-utilities.js';

/**
 * Puts a fixed number of style sheets in the page that an element is in. Render what it returns: those
 * are the style elements of the server's HTML, which React 19 sends once however many components have them.
 */
export function useStyleSheets(
  sheets: string[],
  nonce: string | undefined,
  element: ElementRef,
): ReactNode {
  const [served] = useState(useWasServed() ? sheets : []);
  for (const css of sheets) {
    // oxlint-disable-next-line react/rules-of-hooks -- their number is fixed
    useBeforePaint(() => {
      if (css && !served.includes(css))
        return addStyleSheet(element.current ?? document, css, nonce);
    }, [css, nonce]);
  }
  return served.map(
    (css, index) =>
      css && (
        <style
          key={index}
          // React drops the nonce of a style that it moves to the head.
          {...(!nonce && !version.startsWith('18') && { href: nameFor(css), precedence: 'rps' })}
          nonce={nonce}
          // Browsers hide a nonce from the DOM, which React would take for a mismatch.
          suppressHydrationWarning
          dangerouslySetInnerHTML={{ __html: css }}
        />
      ),
  );
}
