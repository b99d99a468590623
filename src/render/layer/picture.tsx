import type { CSSProperties, ReactNode } from 'react';
import { isSvgFile, stretchedUrl, type Tile } from '../../model/content.js';
import { joined } from '../attributes.js';
import { withoutRefs } from '../children.js';
import { renderImage, type LayerImageProps } from '../image.js';

export interface PictureProps {
  style: CSSProperties;
  className?: string;
  alt?: string;
  isCopy?: boolean;
}

export type RenderPicture = (tile: Tile<ReactNode>, props: PictureProps) => ReactNode;

/** Generated art and scattered clouds bring their own markup, so that only a page that has them downloads it. */
export interface OwnMarkup {
  render?: (props: PictureProps, renderImage: (props: PictureProps) => ReactNode) => ReactNode;
}

/** Draws the pictures of one layer. */
export function pictureRenderer(
  layer: LayerImageProps,
  reported: Set<string>,
  isListed: boolean,
  isRing: boolean,
): RenderPicture {
  return (tile, props) => {
    const { className, isCopy, ...attributes } = props;
    const { render, spots } = tile as Tile & OwnMarkup;
    // Other sizes and sources belong to `src`, and not to `tiles`.
    const owner = isListed && !spots ? { ...layer, srcSet: undefined, sources: undefined } : layer;
    const image = (own: PictureProps): ReactNode =>
      renderImage(owner, reported, {
        ...own,
        className: joined('rps-art', own.className),
        // An SVG file keeps its shape, and would leave part of a pixel bare at its sides.
        style: { objectFit: isRing && isSvgFile(tile) ? 'cover' : undefined, ...own.style },
        src: isRing ? stretchedUrl(tile) : tile.src,
      });
    if (render) return render(props, image);
    if (tile.src) return image({ ...attributes, className });
    return (
      <div className={joined('rps-cover', className)} style={props.style}>
        {isCopy ? withoutRefs(tile.node) : tile.node}
      </div>
    );
  };
}
