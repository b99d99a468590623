'use client';
import type { CSSProperties, ReactNode } from 'react';
import type { Artwork } from '../../art/toolkit/artwork.js';
import type { DrawingTile, ImageTile, NodeTile, Tile } from '../../core/content.js';
import { classNames } from '../attributes.js';
import { withoutRefs } from './children.js';
import { Drawing } from './Drawing.js';
import type { Images } from './useImages.js';

export interface PictureProps<Content = Tile<ReactNode>> {
  tile: Content;
  style: CSSProperties;
  className?: string;
  alt?: string;
  images: Images;
  /** The layer's own prefix for SVG ids. */
  id: string;
  isCopy?: boolean;
}

/** An image, or a scatter of one image. */
function imageView({
  tile,
  style,
  className,
  alt = '',
  images,
}: PictureProps<ImageTile>): ReactNode {
  const { spots } = tile;
  if (!spots) return images.render(tile, { alt, style, className });
  return (
    <div style={{ position: 'relative', ...style }}>
      {spots.map(({ x, y, width, height }, index) =>
        images.render(tile, {
          key: index,
          alt: index ? '' : alt,
          style: {
            position: 'absolute',
            left: `${x * 100}%`,
            top: `${y * 100}%`,
            width: `${width * 100}%`,
            height: `${height * 100}%`,
            objectFit: 'contain',
          },
        }),
      )}
    </div>
  );
}

function drawingView({ tile, className, style, ...props }: PictureProps<DrawingTile>): ReactNode {
  const art = tile as DrawingTile & Artwork;
  if (!className) return <Drawing {...props} art={art} style={style} />;
  return (
    <div className={className}>
      <Drawing {...props} art={art} style={{ ...style, width: '100%', height: '100%' }} />
    </div>
  );
}

function coverView({
  tile,
  style,
  className,
  isCopy,
}: PictureProps<NodeTile<ReactNode>>): ReactNode {
  return (
    <div
      className={classNames('rps-cover', className)}
      style={{ ...(!className && { position: 'relative' }), ...style }}
    >
      {isCopy ? withoutRefs(tile.node) : tile.node}
    </div>
  );
}

/** How each kind of picture is drawn. */
const VIEWS = { image: imageView, drawing: drawingView, cover: coverView };

export function Picture(props: PictureProps): ReactNode {
  return (VIEWS[props.tile.kind as keyof typeof VIEWS] as (props: PictureProps) => ReactNode)(
    props,
  );
}
