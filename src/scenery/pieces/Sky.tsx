'use client';
import { forwardRef } from 'react';
import { drawSky, type SkyOptions } from '../../art/sky/sky.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { withDefaults } from '../../components/layer/layer-props.js';
import { useArtwork } from '../../components/layer/useArtwork.js';

export interface SkyProps extends SkyOptions, PieceProps {}

/** A gradient sky with a sun or moon. Defaults: the whole scene, depth 1. */
export const Sky = /* @__PURE__ */ forwardRef<HTMLDivElement, SkyProps>(function Sky(
  { seed, colors, orb, orbColor, glow, orbX, orbY, orbSize, ...layer },
  ref,
) {
  const art = useArtwork('Sky', drawSky, {
    seed,
    colors,
    orb,
    orbColor,
    glow,
    orbX,
    orbY,
    orbSize,
  });
  return <ArtLayer {...withDefaults('<Sky>', layer, { depth: 1 })} ref={ref} art={art} />;
});
