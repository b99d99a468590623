'use client';
import { useMemo, type ReactNode } from 'react';
import type { Artwork } from '../../art/toolkit/artwork.js';
import { useSceneContext } from '../scene/context.js';
import type { PictureProps } from '../../render/layer/picture.js';
import { useSvgId } from '../hooks/react-utilities.js';
import { Drawing } from './Drawing.js';
import { readChildren, type LayerProps, type RendererLayerProps } from './layer-props.js';
import type { LayerImageProps } from '../../render/image.js';
import { useBreakpoints } from '../hooks/useBreakpoints.js';

/** Layer's props, less those for images and lists of tiles. */
export type PieceProps = Omit<
  LayerProps,
  | 'src'
  | 'tiles'
  | 'cover'
  | 'scrub'
  | 'frames'
  | 'onTileChange'
  | 'color'
  | Exclude<keyof LayerImageProps, 'alt'>
>;

export interface ArtLayerProps extends PieceProps {
  /** Keep it the same object between renders. */
  art: Artwork;
  /** The art is clear along its edges, so the layer may move anywhere. */
  floating?: boolean;
}

/** A layer of generated art, drawn by whichever renderer the scene has. */
export function DrawnLayer({
  art,
  floating,
  children,
  ...given
}: ArtLayerProps & Pick<RendererLayerProps, 'rootRef' | 'kind'>): ReactNode {
  const scene = useSceneContext('Scenery or <Clouds>');
  const props = useBreakpoints<PieceProps>(given, scene?.root);
  const id = useSvgId();
  const layerArt = useMemo(() => {
    const render = (own: PictureProps): ReactNode => <Drawing {...own} art={art} id={id} />;
    return { tiles: [{ ...art, isPicture: true, render }], listed: !art.fluid, floating };
  }, [art, floating, id]);
  if (!scene) return children;
  return (
    <scene.Layer {...props} art={layerArt}>
      {readChildren(children)}
    </scene.Layer>
  );
}
