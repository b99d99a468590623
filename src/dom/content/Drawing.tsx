'use client';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { withIdPrefix, type Artwork } from '../../art/toolkit/artwork.js';

export interface DrawingProps {
  art: Artwork;
  style: CSSProperties;
  alt?: string;
  /** The layer's own prefix for SVG ids. */
  id: string;
  /** A drawing is in the page once, and its copies point to it. */
  isCopy?: boolean;
}

export function Drawing({ art, style, alt, id, isCopy }: DrawingProps): ReactNode {
  const { markup, width, height, fluid } = art;
  const html = useMemo(
    () => (isCopy ? undefined : { __html: withIdPrefix(markup, `${id}-`) }),
    [markup, id, isCopy],
  );
  return (
    <svg
      className="rps-art"
      style={style}
      viewBox={fluid ? undefined : `0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      {...(alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true })}
    >
      {html ? <g id={id} dangerouslySetInnerHTML={html} /> : <use href={`#${id}`} />}
    </svg>
  );
}
