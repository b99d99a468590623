'use client';
import { forwardRef, useMemo } from 'react';
import type { Artwork } from '../art/artwork.js';
import { checkLayerProps } from './checks.js';
import { useSceneContext } from './context.js';
import type { LayerImageProps, LayerProps } from './layer-props.js';

/** Layer's props, less those that bring their own art. */
export type PieceProps = Omit<
  LayerProps,
  'src' | 'tiles' | 'color' | Exclude<keyof LayerImageProps, 'alt'>
>;

export interface ArtLayerProps extends PieceProps {
  /** Keep it the same object between renders. */
  art: Artwork;
  /** The art is clear along its edges, so the layer may move anywhere. */
  floating?: boolean;
}

/** A layer of generated art, drawn by whichever renderer the scene has. */
export const ArtLayer = /* @__PURE__ */ forwardRef<HTMLDivElement, ArtLayerProps>(function ArtLayer(
  { art, floating, ...props },
  ref,
) {
  if (process.env.NODE_ENV !== 'production') checkLayerProps(props);
  const scene = useSceneContext('<Layer>');
  const layerArt = useMemo(
    () => ({ tiles: [{ ...art, kind: 'drawing' as const }], listed: !art.fluid, floating }),
    [art, floating],
  );
  return scene ? <scene.Layer {...props} art={layerArt} rootRef={ref} /> : props.children;
});
