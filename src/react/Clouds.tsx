'use client';
import { forwardRef, useMemo, type ReactNode } from 'react';
import { CLOUD_TILE, spriteSpots } from '../art/sky/cloud-layout.js';
import { drawClouds, type CloudsOptions } from '../art/sky/clouds.js';
import { readImage, type ImageSource } from '../core/content.js';
import { checkArtOptions } from '../dev/art-checks.js';
import { ArtLayer, type PieceProps } from './ArtLayer.js';
import { useSceneContext } from './context.js';
import type { LayerDefaults } from '../core/layer-defaults.js';
import {
  readChildren,
  withDefaults,
  type LayerImageProps,
  type RendererLayerProps,
} from './layer-props.js';
import { useArtwork } from './useArtwork.js';
import { useBreakpoints } from './useBreakpoints.js';

export interface CloudsProps extends CloudsOptions, PieceProps, LayerImageProps {
  /** Your own cloud, which is scattered by `seed` and `density`. By default clouds are generated. */
  src?: ImageSource;
  /**
   * `src` is a whole sky of clouds, and is looped as it is.
   * @default false
   */
  sheet?: boolean;
}

const DEFAULTS: LayerDefaults = { depth: 0.9, drift: -8, repeat: 'x', height: '40%' };

type OwnProps = CloudsProps & Pick<RendererLayerProps, 'rootRef'>;

function GeneratedClouds(props: OwnProps): ReactNode {
  const {
    seed,
    variant,
    density,
    color,
    shade,
    rootRef,
    src: _src,
    sheet: _sheet,
    ...layer
  } = props;
  const art = useArtwork('Clouds', drawClouds, { seed, variant, density, color, shade });
  return <ArtLayer {...layer} ref={rootRef} art={art} floating />;
}

function ImageClouds(props: OwnProps): ReactNode {
  const {
    src,
    sheet,
    seed,
    density,
    variant: _variant,
    color: _color,
    shade: _shade,
    ...given
  } = props;
  if (process.env.NODE_ENV !== 'production') checkArtOptions('Clouds', { seed, density });
  const scene = useSceneContext('<Clouds>');
  const layer = useBreakpoints(given, scene?.stage);
  const art = useMemo(() => {
    const image = readImage(src);
    const tile =
      image && (sheet ? image : { ...image, ...CLOUD_TILE, spots: spriteSpots(seed, density) });
    return { tiles: tile ? [tile] : [], listed: !sheet, floating: true };
  }, [src, sheet, seed, density]);
  return (
    scene && (
      <scene.Layer {...layer} art={art}>
        {readChildren(layer.children)}
      </scene.Layer>
    )
  );
}

/** A ring of drifting clouds. Defaults: depth 0.9, drift −8, the upper 40% of the scene. */
export const Clouds = /* @__PURE__ */ forwardRef<HTMLDivElement, CloudsProps>(
  function Clouds(props, ref) {
    const Kind = props.src ? ImageClouds : GeneratedClouds;
    return <Kind {...withDefaults('<Clouds>', props, DEFAULTS)} rootRef={ref} />;
  },
);
