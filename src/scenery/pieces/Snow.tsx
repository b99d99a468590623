'use client';
import { forwardRef } from 'react';
import { windOr } from '../../art/weather/field.js';
import { drawSnow, type SnowOptions } from '../../art/weather/snow.js';
import type { ArtLayerProps, PieceProps } from '../../components/layer/DrawnLayer.js';
import { useArtwork } from '../../components/layer/useArtwork.js';
import { Depths, flyingLayers, type DepthsOptions } from './Depths.js';

interface SnowfallOptions extends Omit<SnowOptions, 'distance'>, DepthsOptions {
  /** From −1 (hard to the left) to 1 (hard to the right). Default 0.15. */
  wind?: number;
}

export interface SnowProps extends SnowfallOptions, PieceProps {}

export function snowLayers({ wind, layers, ...options }: SnowfallOptions): ArtLayerProps[] {
  const flight = { drift: { x: 110 * windOr(wind, 0.15), y: 64 }, wander: { x: 18 }, seconds: 2.9 };
  return flyingLayers((distance) => drawSnow({ ...options, distance }), flight, layers);
}

/** Snow that falls at three depths. Defaults: the whole scene, the nearest flakes at depth 0.1. */
export const Snow = /* @__PURE__ */ forwardRef<HTMLDivElement, SnowProps>(function Snow(
  { seed, color, density, wind, layers, ...layer },
  ref,
) {
  const depths = useArtwork('Snow', snowLayers, { seed, color, density, wind, layers });
  return <Depths component="<Snow>" layers={depths} props={layer} rootRef={ref} />;
});
