'use client';
import { forwardRef } from 'react';
import { drawSkyline, type SkylineOptions } from '../../art/city/skyline.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { useArtwork } from '../../components/layer/useArtwork.js';
import { asBand } from './band.js';

export interface SkylineProps extends SkylineOptions, PieceProps {}

/** City buildings with lit windows. Defaults: the bottom 50% of the scene, depth 0.6. */
export const Skyline = /* @__PURE__ */ forwardRef<HTMLDivElement, SkylineProps>(function Skyline(
  { seed, color, haze, light, windows, towers, ...layer },
  ref,
) {
  const art = useArtwork('Skyline', drawSkyline, { seed, color, haze, light, windows, towers });
  return <ArtLayer {...asBand('<Skyline>', layer, 0.6, '50%')} ref={ref} art={art} />;
});
