'use client';
import type { CSSProperties, ReactNode } from 'react';
import type { Artwork } from '../../art/toolkit/artwork.js';
import type { DrawingTile, ImageTile } from '../../core/tiles.js';
import { Drawing } from './Drawing.js';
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

/** An image, a scatter of one image, or a drawing. */
export function Picture(props: PictureProps<ImageTile | DrawingTile>): ReactNode {
  const { tile, style, alt = '', images } = props;
  if (tile.kind === 'drawing') return <Drawing {...props} art={tile as DrawingTile & Artwork} />;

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
