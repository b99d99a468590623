'use client';
import { forwardRef } from 'react';
import { drawGlow, type GlowOptions } from '../../art/abstract/glow.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { withDefaults } from '../../components/layer/layer-props.js';
import { useArtwork } from '../../components/layer/useArtwork.js';

export interface GlowProps extends GlowOptions, PieceProps {}

/** Soft, translucent fields of colour. Defaults: the whole scene, depth 0.9, drift −10. */
export const Glow = /* @__PURE__ */ forwardRef<HTMLDivElement, GlowProps>(function Glow(
  { seed, colors, intensity, grain, ...layer },
  ref,
) {
  const art = useArtwork('Glow', drawGlow, { seed, colors, intensity, grain });
  return (
    <ArtLayer
      {...withDefaults('<Glow>', layer, { depth: 0.9, drift: -10, repeat: 'x' })}
      ref={ref}
      art={art}
    />
  );
});
