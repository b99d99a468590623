'use client';
import { forwardRef } from 'react';
import { drawHills, type HillsOptions } from '../../art/land/hills.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { useArtwork } from '../../components/layer/useArtwork.js';
import { asBand } from './band.js';

export interface HillsProps extends HillsOptions, PieceProps {}

/** Rolling hills with copses on their crests. Defaults: the bottom 36% of the scene, depth 0.5. */
export const Hills = /* @__PURE__ */ forwardRef<HTMLDivElement, HillsProps>(function Hills(
  { seed, color, light, haze, relief, trees, ...layer },
  ref,
) {
  const art = useArtwork('Hills', drawHills, { seed, color, light, haze, relief, trees });
  return <ArtLayer {...asBand('<Hills>', layer, 0.5, '36%')} ref={ref} art={art} />;
});
