'use client';
import { forwardRef } from 'react';
import { drawStars, type StarsOptions } from '../../art/sky/stars.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { withDefaults } from '../../components/layer/layer-props.js';
import { useArtwork } from '../../components/layer/useArtwork.js';

export interface StarsProps extends StarsOptions, PieceProps {}

/** A star field that repeats both ways. Defaults: the whole scene, depth 1. */
export const Stars = /* @__PURE__ */ forwardRef<HTMLDivElement, StarsProps>(function Stars(
  { seed, color, density, ...layer },
  ref,
) {
  const art = useArtwork('Stars', drawStars, { seed, color, density });
  return (
    <ArtLayer
      {...withDefaults('<Stars>', layer, { depth: 1, repeat: 'both' })}
      ref={ref}
      art={art}
    />
  );
});
