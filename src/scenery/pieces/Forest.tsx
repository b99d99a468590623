'use client';
import { forwardRef } from 'react';
import { drawForest, type ForestOptions } from '../../art/land/forest.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { useArtwork } from '../../components/layer/useArtwork.js';
import { asBand } from './band.js';

export interface ForestProps extends ForestOptions, PieceProps {}

/** A ridge of conifers, far or near. Defaults: the bottom 26% of the scene, depth 0.3. */
export const Forest = /* @__PURE__ */ forwardRef<HTMLDivElement, ForestProps>(function Forest(
  { seed, color, haze, density, treeSize, ...layer },
  ref,
) {
  const art = useArtwork('Forest', drawForest, { seed, color, haze, density, treeSize });
  return <ArtLayer {...asBand('<Forest>', layer, 0.3, '26%')} ref={ref} art={art} />;
});
