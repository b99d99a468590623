'use client';
import { Fragment, useMemo, type ReactNode, type Ref } from 'react';
import { CLOUD_TILE, spriteSpots } from '../../art/sky/cloud-layout.js';
import { drawClouds, type CloudsOptions } from '../../art/sky/clouds.js';
import { readImage, type ImageSource, type Spot } from '../../model/content.js';
import { checkArtOptions } from '../../dev/art-checks.js';
import type { OwnMarkup } from '../../render/layer/picture.js';
import { DrawnLayer, type PieceProps } from './DrawnLayer.js';
import { useSceneContext } from '../scene/context.js';
import {
  type LayerDefaults,
  readChildren,
  withDefaults,
  type RendererLayerProps,
} from './layer-props.js';
import type { LayerImageProps } from '../../render/image.js';
import { useArtwork } from './useArtwork.js';
import { useBreakpoints } from '../hooks/useBreakpoints.js';
import type { LayerKind } from './layer-kind.js';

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

type SkyProps = { options: CloudsOptions } & Omit<CloudsProps, keyof CloudsOptions> &
  Pick<RendererLayerProps, 'rootRef' | 'kind'>;

function GeneratedClouds({ options, src: _src, sheet: _sheet, ...layer }: SkyProps): ReactNode {
  return <DrawnLayer {...layer} art={useArtwork('Clouds', drawClouds, options)} floating />;
}

const SPRITE = { position: 'absolute', objectFit: 'contain' } as const;

/** Draws one image at each of some places in a tile. */
function scatter(spots: readonly Spot[]): OwnMarkup['render'] {
  return ({ style, alt }, renderImage) => (
    <div style={style}>
      {spots.map(({ x, y, width, height }, index) => {
        const [left, top, across, down] = [x, y, width, height].map((share) => `${share * 100}%`);
        const place = { ...SPRITE, left, top, width: across, height: down };
        return (
          <Fragment key={index}>{renderImage({ alt: index ? '' : alt, style: place })}</Fragment>
        );
      })}
    </div>
  );
}

function ImageClouds({ options: { seed, density }, src, sheet, ...given }: SkyProps): ReactNode {
  if (process.env.NODE_ENV !== 'production') checkArtOptions('Clouds', { seed, density });
  const scene = useSceneContext('<Clouds>');
  const layer = useBreakpoints(given, scene?.root);
  const art = useMemo(() => {
    const image = readImage(src);
    const spots = spriteSpots(seed, density);
    const tile =
      image && (sheet ? image : { ...image, ...CLOUD_TILE, spots, render: scatter(spots) });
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

/** The `<Clouds>` of both entries. */
export function renderClouds(
  given: CloudsProps,
  ref: Ref<HTMLDivElement>,
  kind?: LayerKind,
): ReactNode {
  const { seed, variant, density, color, shade, ...props } = withDefaults(
    '<Clouds>',
    given,
    DEFAULTS,
  );
  const Sky = props.src ? ImageClouds : GeneratedClouds;
  return (
    <Sky {...props} options={{ seed, variant, density, color, shade }} rootRef={ref} kind={kind} />
  );
}
