'use client';
import { forwardRef } from 'react';
import { windOr } from '../../art/weather/field.js';
import {
  drawParticles,
  particleVariant,
  type ParticlesOptions,
  type ParticleVariant,
} from '../../art/weather/particles.js';
import type { ArtLayerProps, PieceProps } from '../../components/layer/DrawnLayer.js';
import { useArtwork } from '../../components/layer/useArtwork.js';
import { Depths, flyingLayers, type DepthsOptions, type Flight } from './Depths.js';

interface SwarmOptions extends Omit<ParticlesOptions, 'distance'>, DepthsOptions {
  /** From −1 (hard to the left) to 1 (hard to the right). Default: by the variant. */
  wind?: number;
}

export interface ParticlesProps extends SwarmOptions, PieceProps {}

/** `fall` is in px/s, and negative for what rises. No pulse takes less than a second each way. */
const FLIGHTS: Record<ParticleVariant, Flight & { fall: number; wind: number }> = {
  dust: { fall: -5, wind: 0.07, wander: { x: 10, y: 8 }, seconds: 7 },
  fireflies: { fall: -4, wind: 0.06, wander: { x: 16, y: -10 }, pulse: 0.2, seconds: 2.4 },
  bubbles: { fall: -55, wind: 0, wander: { x: 12 }, seconds: 2.2 },
  embers: { fall: -80, wind: 0.25, wander: { x: 14 }, pulse: 0.55, seconds: 1.6 },
  petals: { fall: 48, wind: 0.4, wander: { x: 26, y: -6 }, seconds: 2.6 },
  confetti: { fall: 105, wind: 0.05, wander: { x: 16 }, seconds: 1.5 },
};

function particleLayers({ wind, layers, ...options }: SwarmOptions): ArtLayerProps[] {
  const flight = FLIGHTS[particleVariant(options.variant)];
  const drift = { x: 110 * windOr(wind, flight.wind), y: flight.fall };
  return flyingLayers(
    (distance) => drawParticles({ ...options, distance }),
    { ...flight, drift },
    layers,
  );
}

/**
 * Small things in the air, at three depths. Defaults: the whole scene, the nearest at depth 0.1.
 *
 * Fireflies and embers pulse, at most once in two seconds, unless you give an `opacity`.
 */
export const Particles = /* @__PURE__ */ forwardRef<HTMLDivElement, ParticlesProps>(
  function Particles({ seed, variant, colors, density, wind, layers, ...layer }, ref) {
    const depths = useArtwork('Particles', particleLayers, {
      seed,
      variant,
      colors,
      density,
      wind,
      layers,
    });
    return <Depths component="<Particles>" layers={depths} props={layer} rootRef={ref} />;
  },
);
