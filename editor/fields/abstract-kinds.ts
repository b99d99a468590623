import { choice, color, colors, named, number, seed, toggle, type KindRow } from './field.js';

const density = number('density', 'Density');
const intensity = number('intensity', 'Intensity');
const wind = number('wind', 'Wind', -1, 1);
const depths = choice('layers', 'Depths', { One: 1, Two: 2, Three: 3 });
const tint = color('color', 'Colour');
const tints = colors('colors', 'Colours');

const FLYING = { seed: 1, depth: 0.1, repeat: 'both', density: 0.5, layers: 3 };

/** Weather and abstract art. */
export const ABSTRACT_KINDS = {
  Snow: {
    look: [seed, density, wind, depths, tint],
    defaults: { ...FLYING, wind: 0.15 },
    hasNoDrift: true,
  },
  Rain: {
    look: [seed, density, wind, depths, tint],
    defaults: { ...FLYING, wind: 0.25 },
    hasNoDrift: true,
  },
  Particles: {
    look: [
      seed,
      choice(
        'variant',
        'Variant',
        named('dust', 'fireflies', 'bubbles', 'embers', 'petals', 'confetti'),
      ),
      density,
      wind,
      depths,
      tints,
    ],
    defaults: { ...FLYING, variant: 'dust' },
    start: { variant: 'petals' },
    hasNoDrift: true,
  },
  Aurora: {
    look: [seed, intensity, tint, color('fringe', 'Fringe')],
    defaults: { seed: 1, depth: 0.95, drift: -6, repeat: 'x', height: '70%', intensity: 0.6 },
  },
  Glow: {
    look: [seed, intensity, number('grain', 'Grain'), tints],
    defaults: { seed: 1, depth: 0.9, drift: -10, repeat: 'x', intensity: 0.7, grain: 0 },
  },
  Shapes: {
    look: [
      seed,
      density,
      toggle('clearMiddle', 'Keep the middle clear'),
      depths,
      tints,
      { type: 'text', prop: 'icons', label: 'Emoji' },
    ],
    defaults: { seed: 1, depth: 0.49, density: 0.5, clearMiddle: false, layers: 3 },
    assets: { many: true },
    hasNoDrift: true,
  },
  Contours: {
    look: [
      seed,
      choice('variant', 'Variant', named('height', 'flow')),
      toggle('filled', 'Filled'),
      density,
      tints,
    ],
    defaults: {
      seed: 1,
      depth: 0.8,
      repeat: 'both',
      variant: 'height',
      filled: false,
      density: 0.5,
    },
  },
} satisfies Record<string, KindRow>;
