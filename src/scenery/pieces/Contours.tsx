'use client';
import { forwardRef } from 'react';
import { drawContours, type ContoursOptions } from '../../art/abstract/contours.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { withDefaults } from '../../components/layer/layer-props.js';
import { useArtwork } from '../../components/layer/useArtwork.js';

export interface ContoursProps extends ContoursOptions, PieceProps {}

/** Height or flow lines that repeat both ways. Defaults: the whole scene, depth 0.8. */
export const Contours = /* @__PURE__ */ forwardRef<HTMLDivElement, ContoursProps>(function Contours(
  { seed, variant, filled, colors, density, ...layer },
  ref,
) {
  const art = useArtwork('Contours', drawContours, { seed, variant, filled, colors, density });
  return (
    <ArtLayer
      {...withDefaults('<Contours>', layer, { depth: 0.8, repeat: 'both' })}
      ref={ref}
      art={art}
    />
  );
});
