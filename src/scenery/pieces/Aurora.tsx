'use client';
import { forwardRef } from 'react';
import { drawAurora, type AuroraOptions } from '../../art/sky/aurora.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { withDefaults } from '../../components/layer/layer-props.js';
import { useArtwork } from '../../components/layer/useArtwork.js';

export interface AuroraProps extends AuroraOptions, PieceProps {}

/** Curtains of northern lights. Defaults: the upper 70% of the scene, depth 0.95, drift −6. */
export const Aurora = /* @__PURE__ */ forwardRef<HTMLDivElement, AuroraProps>(function Aurora(
  { seed, color, fringe, intensity, ...layer },
  ref,
) {
  const art = useArtwork('Aurora', drawAurora, { seed, color, fringe, intensity });
  return (
    <ArtLayer
      {...withDefaults('<Aurora>', layer, { depth: 0.95, drift: -6, repeat: 'x', height: '70%' })}
      ref={ref}
      art={art}
      floating
    />
  );
});
