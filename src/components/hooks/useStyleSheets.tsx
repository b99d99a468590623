'use client';
import { useState, version, type ReactNode } from 'react';
import { nameFor } from '../../model/name-for.js';
import type { ElementRef } from '../../runtime/subject.js';
import { addStyleSheet } from '../../runtime/window/style-sheet.js';
import { useBeforePaint, useWasServed } from './react-utilities.js';

function renderSheet(css: string, key: number, nonce?: string): ReactNode {
  const isHoisted = !version.startsWith('18');
  // React drops the nonce of a style that it moves to the head, but keeps that of a link.
  if (isHoisted && nonce) {
    const href = `data:text/css,${css.replace(/[^ -~]+|[%#]/g, encodeURIComponent)}`;
    return <link key={key} rel="stylesheet" precedence="rps" href={href} nonce={nonce} />;
  }
  return (
    <style
      key={key}
      {...(isHoisted && { href: nameFor(css), precedence: 'rps' })}
      nonce={nonce}
      // Browsers hide a nonce from the DOM, which React would take for a mismatch.
      {...(process.env.NODE_ENV !== 'production' && { suppressHydrationWarning: true })}
      dangerouslySetInnerHTML={{ __html: css }}
    />
  );
}

/**
 * Puts a fixed number of style sheets in the page that an element is in. Render what it returns: those
 * are the style elements of the server's HTML, which React 19 sends once however many components have them.
 */
export function useStyleSheets(
  sheets: string[],
  nonce: string | undefined,
  element: ElementRef,
): ReactNode {
  const wasServed = useWasServed();
  const [[served, elements]] = useState(() => {
    const sent = wasServed ? sheets : [];
    return [sent, sent.map((css, index) => css && renderSheet(css, index, nonce))] as const;
  });
  for (const css of sheets) {
    // oxlint-disable-next-line react/rules-of-hooks -- their number is fixed
    useBeforePaint(() => {
      if (css && !served.includes(css))
        return addStyleSheet(element.current ?? document, css, nonce);
    }, [css, nonce]);
  }
  return elements;
}
