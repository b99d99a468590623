'use client';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { listColors, mapColors, withIdPrefix, type Artwork } from '../../art/toolkit/artwork.js';
import { joined } from '../../render/attributes.js';

export interface DrawingProps {
  art: Artwork;
  style: CSSProperties;
  className?: string;
  alt?: string;
  /** The layer's own prefix for SVG ids. */
  id: string;
  /** A drawing is in the page once, and its copies point to it. */
  isCopy?: boolean;
}

/** Clipped one by one, shapes that lie on each other would add up to more than their part of a pixel. */
const CLIPPED_AS_ONE: CSSProperties = { overflow: 'visible', clipPath: 'inset(0)' };

const variable = (index: number) => `--rps-${index}`;

/** The markup names its colours as variables, so new colours leave the geometry in place. */
export function Drawing({ art, style, className, alt, id, isCopy }: DrawingProps): ReactNode {
  const { width, height, fluid, colors } = art;
  const html = useMemo(
    () => ({
      // React turns this into text only where it writes it, so hydration draws nothing.
      __html: {
        toString: () =>
          withIdPrefix(
            art.draw(mapColors(colors, (_, index) => `var(${variable(index)})`)),
            `${id}-`,
          ),
      },
    }),
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the shape stands for the art
    [art.shape.join(), id],
  );
  const variables = listColors(colors).map((color, index) => [variable(index), color] as const);
  return (
    <svg
      className={joined('rps-art', className)}
      style={{
        ...style,
        ...(style.mixBlendMode && CLIPPED_AS_ONE),
        ...Object.fromEntries(variables),
      }}
      viewBox={fluid ? undefined : `0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      {...(alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true })}
    >
      {isCopy ? (
        <use href={`#${id}`} />
      ) : (
        <g id={id} suppressHydrationWarning dangerouslySetInnerHTML={html} />
      )}
    </svg>
  );
}
