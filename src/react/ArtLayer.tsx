'use client';
import { forwardRef, useMemo } from 'react';
import type { Artwork } from '../art/toolkit/artwork.js';
import { useSceneContext } from './context.js';
import { readChildren, type LayerImageProps, type LayerProps } from './layer-props.js';
import { useBreakpoints } from './useBreakpoints.js';

/** Layer's props, less those for images and lists of tiles. */
export type PieceProps = Omit<
  LayerProps,
  'src' | 'tiles' | 'cover' | 'onTileChange' | 'color' | Exclude<keyof LayerImageProps, 'alt'>
>;

export interface ArtLayerProps extends PieceProps {
  /** Keep it the same object between renders. */
  art: Artwork;
  /** The art is clear along its edges, so the layer may move anywhere. */
  floating?: boolean;
}

/** A layer of generated art, drawn by whichever renderer the scene has. */
export const ArtLayer = /* @__PURE__ */ forwardRef<HTMLDivElement, ArtLayerProps>(function ArtLayer(
  { art, floating, children, ...given },
  ref,
) {
  const scene = useSceneContext('Scenery or <Clouds>');
  const props = useBreakpoints<PieceProps>(given, scene?.stage);
  const layerArt = useMemo(
    () => ({
      tiles: [{ ...art, kind: 'drawing' as const, isPicture: true }],
      listed: !art.fluid,
      floating,
    }),
    [art, floating],
  );
  if (!scene) return children;
  return (
    <scene.Layer {...props} art={layerArt} rootRef={ref}>
      {readChildren(children)}
    </scene.Layer>
  );
});
