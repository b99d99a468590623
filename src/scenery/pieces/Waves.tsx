'use client';
import { forwardRef } from 'react';
import { drawWaves, type WavesOptions } from '../../art/sea/waves.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { useArtwork } from '../../components/layer/useArtwork.js';
import { asBand } from './band.js';

export interface WavesProps extends WavesOptions, PieceProps {}

/** A stretch of sea, from a level horizon to rollers. Defaults: the bottom 35% of the scene, depth 0.4. */
export const Waves = /* @__PURE__ */ forwardRef<HTMLDivElement, WavesProps>(function Waves(
  { seed, color, light, foam, swell, ...layer },
  ref,
) {
  const art = useArtwork('Waves', drawWaves, { seed, color, light, foam, swell });
  return <ArtLayer {...asBand('<Waves>', layer, 0.4, '35%')} ref={ref} art={art} />;
});
