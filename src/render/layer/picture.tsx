import type { CSSProperties, ReactNode } from 'react';
import { stretchedUrl, type Tile } from '../../model/content.js';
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
  isListed: boolean | undefined,
  isRing: boolean,
): RenderPicture {
  return (tile, props) => {
    const { isCopy, ...attributes } = props;
    const { render, spots } = tile as Tile & OwnMarkup;
    const src = isRing ? stretchedUrl(tile) : tile.src;
    const isSvg = src !== tile.src;
    // Other sizes and sources belong to `src`, and not to `tiles`.
    const owner = {
      ...layer,
      ...(isListed && !spots && { srcSet: undefined, sources: undefined }),
    };
    // A tile with its own `objectFit` must be stretched. Chromium does that to an SVG file only by a
    // fragment that breaks it in WebKit, and only WebKit matches this query.
    if (isSvg && props.style.objectFit && !owner.srcSet)
      owner.sources ??= [
        { media: '(-webkit-transform-2d)', src: src! },
        { media: '', src: `${tile.src}#svgView(preserveAspectRatio(none))` },
      ];
    const image = (own: PictureProps): ReactNode =>
      renderImage(owner, reported, {
        ...own,
        className: joined('rps-art', own.className),
        // An SVG file that keeps its shape would leave part of a pixel bare at its sides.
        style: { objectFit: isSvg ? 'cover' : undefined, ...own.style },
        src,
      });
    if (render) return render(props, image);
    if (tile.src) return image(attributes);
    return (
      <div className={joined('rps-cover', props.className)} style={props.style}>
        {isCopy ? withoutRefs(tile.node) : tile.node}
      </div>
    );
  };
}
