'use client';
import { forwardRef } from 'react';
import { drawRain, rainSlant, type RainOptions } from '../../art/weather/rain.js';
import type { ArtLayerProps, PieceProps } from '../../components/layer/DrawnLayer.js';
import { useArtwork } from '../../components/layer/useArtwork.js';
import { Depths, flyingLayers, type DepthsOptions } from './Depths.js';

type RainfallOptions = Omit<RainOptions, 'distance'> & DepthsOptions;

export interface RainProps extends RainfallOptions, PieceProps {}

const SPEED = 900;

function rainLayers({ layers, ...options }: RainfallOptions): ArtLayerProps[] {
  const drift = { x: SPEED * rainSlant(options.wind), y: SPEED };
  return flyingLayers((distance) => drawRain({ ...options, distance }), { drift }, layers);
}

/** Rain that falls at three depths. Defaults: the whole scene, the nearest drops at depth 0.1. */
export const Rain = /* @__PURE__ */ forwardRef<HTMLDivElement, RainProps>(function Rain(
  { seed, color, density, wind, layers, ...layer },
  ref,
) {
  const depths = useArtwork('Rain', rainLayers, { seed, color, density, wind, layers });
  return <Depths component="<Rain>" layers={depths} props={layer} rootRef={ref} />;
});
