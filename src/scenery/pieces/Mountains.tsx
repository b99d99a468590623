'use client';
import { forwardRef } from 'react';
import { drawMountains, type MountainsOptions } from '../../art/land/mountains.js';
import { ArtLayer } from './ArtLayer.js';
import { type PieceProps } from '../../components/layer/DrawnLayer.js';
import { useArtwork } from '../../components/layer/useArtwork.js';
import { asBand } from './band.js';

export interface MountainsProps extends MountainsOptions, PieceProps {}

/** A range with lit faces and haze at its feet. Defaults: the bottom 60% of the scene, depth 0.8. */
export const Mountains = /* @__PURE__ */ forwardRef<HTMLDivElement, MountainsProps>(
  function Mountains({ seed, color, light, haze, ruggedness, snow, lightFrom, ...layer }, ref) {
    const art = useArtwork('Mountains', drawMountains, {
      seed,
      color,
      light,
      haze,
      ruggedness,
      snow,
      lightFrom,
    });
    return <ArtLayer {...asBand('<Mountains>', layer, 0.8, '60%')} ref={ref} art={art} />;
  },
);
