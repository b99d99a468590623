'use client';
import {
  Fragment,
  useReducer,
  useState,
  type CSSProperties,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { isImage, type ImageTile, type Tile } from '../../core/content.js';
import type { Vector } from '../../core/vector.js';
import type { RendererLayerProps } from '../../react/layer-props.js';
import { classNames } from '../attributes.js';
import { imageAttributes, reportImage, withSources } from './image-attributes.js';

/** An image's natural size, or null if it failed. */
type Outcome = Vector | null;

interface ImageLook {
  key?: number | string;
  alt: string;
  style: CSSProperties;
  className?: string;
}

export interface Images {
  /** Undefined until the image has settled. */
  outcome: (tile: ImageTile) => Outcome | undefined;
  /** Renders again once all of these have settled, and not for each of them. */
  waitFor: (tiles: readonly ImageTile[]) => void;
  render: (tile: ImageTile, look: ImageLook) => ReactNode;
}

export function isSvgFile(tile: Tile): boolean {
  return isImage(tile) && !tile.spots && /^data:image\/svg[^#]*$|\.svg(\?[^#]*)?$/i.test(tile.src);
}

/**
 * Firefox and WebKit snap a tile's box to pixels and then letterbox an SVG in it, which leaves a
 * seam. This fragment has the SVG fill its box, as any other image does.
 */
export function stretchedUrl(tile: ImageTile): string {
  return isSvgFile(tile) ? `${tile.src}#svgView(preserveAspectRatio(none))` : tile.src;
}

function forgetUnused(outcomes: Map<string, Outcome>, tiles: readonly Tile[]): void {
  const used = new Set(tiles.map(({ src }) => src));
  for (const src of outcomes.keys()) if (!used.has(src)) outcomes.delete(src);
}

/** Loads a layer's images, and reports each of them once however many copies show. */
export function useImages(layer: RendererLayerProps, isRing: boolean): Images {
  const { art, srcSet, sizes } = layer;
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const [loads] = useState(() => ({
    outcomes: new Map<string, Outcome>(),
    awaited: new Set<string>(),
  }));
  const { outcomes } = loads;

  function settle(src: string, event: SyntheticEvent<HTMLImageElement>): void {
    const { naturalWidth: x, naturalHeight: y } = event.currentTarget;
    const failed = event.type === 'error';
    const known = outcomes.get(src);
    outcomes.set(src, failed ? null : { x, y });
    // Under `sources` one tile loads again with another size.
    const isNews = failed ? known !== null : known === null || (known && known.x !== x);
    if ((loads.awaited.delete(src) || isNews) && !loads.awaited.size) renderAgain();
    if (known !== undefined) return;
    // Not while others are awaited, as the tiles that they replace still show.
    if (outcomes.size > art.tiles.length && !loads.awaited.size) forgetUnused(outcomes, art.tiles);

    reportImage(event, layer, src, '<Layer>');
  }

  return {
    outcome: ({ src }) => outcomes.get(src),
    waitFor(tiles) {
      loads.awaited = new Set(tiles.map(({ src }) => src).filter((src) => !outcomes.has(src)));
      if (tiles.length && !loads.awaited.size) renderAgain();
    },
    render(tile, { key, alt, style, className }) {
      const isSrc = !art.listed || tile.spots;
      const image = (
        <img
          alt={alt}
          className={classNames('rps-art', className)}
          // A failed image keeps its room, but shows no broken-image icon.
          style={outcomes.get(tile.src) === null ? { ...style, visibility: 'hidden' } : style}
          {...imageAttributes(layer)}
          {...(isSrc && { sizes, srcSet })}
          src={isRing ? stretchedUrl(tile) : tile.src}
          onLoad={(event) => settle(tile.src, event)}
          onError={(event) => settle(tile.src, event)}
        />
      );
      return <Fragment key={key}>{isSrc ? withSources(image, layer) : image}</Fragment>;
    },
  };
}

/** The images among some tiles that have not settled. */
export function unsettled(tiles: readonly Tile[], images: Images): ImageTile[] {
  return tiles.filter(isImage).filter((tile) => images.outcome(tile) === undefined);
}
