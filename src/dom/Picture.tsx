'use client';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { withIdPrefix } from '../art/artwork.js';
import type { DrawingTile, ImageTile } from '../core/tiles.js';
import type { Images } from './useImages.js';

interface PictureProps<T> {
  tile: T;
  style: CSSProperties;
  alt?: string;
  images: Images;
  /** The layer's own prefix for SVG ids. */
  id: string;
  /** A drawing is in the page once, and its copies point to it. */
  isCopy?: boolean;
}

function Drawing({ tile, style, alt, id, isCopy }: PictureProps<DrawingTile>): ReactNode {
  const { markup, width, height, fluid } = tile;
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

/** An image, a scatter of one image, or a drawing. */
export function Picture(props: PictureProps<ImageTile | DrawingTile>): ReactNode {
  const { tile, style, alt = '', images } = props;
  if (tile.kind === 'drawing') return <Drawing {...props} tile={tile} />;

  // A failed image keeps its room, but shows no broken-image icon.
  const visibility = images.outcome(tile) === null ? 'hidden' : style.visibility;
  const image = (own: CSSProperties, key = 0): ReactNode => (
    <img
      key={key}
      className="rps-art"
      alt={key ? '' : alt}
      style={{ ...own, visibility }}
      {...images.attributes(tile)}
    />
  );
  if (!tile.spots) return image(style);
  return (
    <div style={{ position: 'relative', ...style }}>
      {tile.spots.map(({ x, y, width, height }, index) =>
        image(
          {
            position: 'absolute',
            left: `${x * 100}%`,
            top: `${y * 100}%`,
            width: `${width * 100}%`,
            height: `${height * 100}%`,
            objectFit: 'contain',
          },
          index,
        ),
      )}
    </div>
  );
}
