'use client';
import { useRef, type ReactNode } from 'react';
import { isImage, NO_SPACE, type ImageTile, type Tile } from '../../core/content.js';
import type { RendererLayerProps } from '../../react/layer-props.js';
import { unsettled, type Images } from '../content/useImages.js';
import { LONG_RING } from './strategies/long-run.js';

export interface ShownTiles {
  tiles: readonly Tile<ReactNode>[];
  /** The images that are loading out of sight, to join the ring when they have. */
  arriving: ImageTile[];
  /** The size of every tile that is shown is known. */
  isReady: boolean;
  /** Call it when the render has been committed. */
  commit: () => void;
}

/** The tiles to draw now. Once a ring has shown, what was drawn stays until its successor is ready. */
export function useShownTiles({ art, sources }: RendererLayerProps, images: Images): ShownTiles {
  const shown = useRef<readonly Tile<ReactNode>[]>(undefined);
  const before = shown.current;
  // Each source may have another shape.
  const given = sources
    ? art.tiles.map((tile) =>
        isImage(tile) && !tile.spots ? { ...tile, width: undefined, height: undefined } : tile,
      )
    : art.tiles;

  const had = new Set(before?.map(({ src }) => src));
  // A long ring loads its tiles as they come near, so it cannot wait for all of them.
  const arriving = unsettled(before ? given : [], images).filter(
    ({ src, width }) => !had.has(src) && (!width || given.length <= LONG_RING),
  );
  let tiles = given;
  if (arriving.length) {
    const waits = new Set<Tile>(arriving);
    const kept = new Set(given.map(({ src }) => src));
    tiles = given.map((tile, index) => {
      const replaced = before![index];
      if (!waits.has(tile)) return tile;
      return isImage(replaced) && !kept.has(replaced.src) ? replaced : NO_SPACE;
    });
  }

  const unsized = unsettled(tiles, images).filter(({ width }) => !width);
  return {
    tiles,
    arriving,
    isReady: !unsized.length,
    commit() {
      if (!unsized.length) shown.current = tiles.length ? tiles : undefined;
      images.waitFor([...unsized, ...arriving]);
    },
  };
}
