import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { mix } from '../toolkit/color.js';
import { colorsOr } from '../toolkit/color-list.js';
import {
  radialGradient,
  ratio,
  shapeGradient,
  times,
  whole,
  type GradientStop,
} from '../toolkit/markup.js';
import { colorOr, fractionOr } from '../toolkit/options.js';
import { createRandom, type Random } from '../toolkit/random.js';

export interface SkyOptions {
  /** Any number. It marks the moon, and places the sun or moon unless you do. Default 1. */
  seed?: number;
  /** CSS colours from the top down, evenly spaced; up to 16. Default a clear day. */
  colors?: readonly string[];
  /** What shines in it. Default `"sun"`. */
  orb?: 'sun' | 'moon' | false;
  /** The disc: any CSS colour. Default a warm white. */
  orbColor?: string;
  /** The light around the disc. Default: `orbColor`. */
  glow?: string;
  /** The disc's centre, from 0 (left edge) to 1 (right edge). Default: by the seed. */
  orbX?: number;
  /** The disc's centre, from 0 (top) to 1 (bottom). Default: by the seed. */
  orbY?: number;
  /** The disc's diameter as a share of the box's height, 0 to 1. Default 0.11. */
  orbSize?: number;
}

const DAY = ['#4a97d8', '#84c1ea', '#c4e4f3', '#f4f1e2'];

/** Light that falls off fast and then lingers, with no edge to see. */
function glowStops(color: string, strength: number): GradientStop[] {
  return times(7, (index) => {
    const left = 1 - index / 6;
    return [index / 6, color, strength * left * left * left];
  });
}

/** The dark seas of the moon, turned by the seed. */
function moonMarks(random: Random): string {
  return whole`<path fill="#46508c" opacity=".11" transform="rotate(${random(-40, 40)})" d="M-38-8c-2-16 12-30 26-28 10 2 8 10 16 8s18 0 18 10-12 10-20 8-8 8-14 12-2 16-10 16-15-12-16-26M18-4c8-4 16 2 16 10s-6 12-11 8-11-14-5-18M4 24a5 5 0 1 0 1 0zM20 26a3 3 0 1 0 1 0zM33-20a4 4 0 1 0 1 0z"/>`;
}

export function drawSky(options: SkyOptions = {}): Artwork {
  return drawSunlitSky(options, options.orb === 'moon' ? moonMarks : undefined);
}

/** For a scene that has no moon, and so need not download it. With `marks`, the disc is the moon. */
export function drawSunlitSky(options: SkyOptions, marks?: typeof moonMarks): Artwork {
  const air = colorsOr(options.colors, DAY);
  const isMoon = !!marks;
  const disc = colorOr(options.orbColor, isMoon ? '#f4f1e4' : '#fffbe8');
  const glow = colorOr(options.glow, disc);
  const size = options.orb === false ? 0 : fractionOr(options.orbSize, 0.11);

  return createArtwork({
    width: 1600,
    height: 900,
    fluid: true,
    shape: ['sky', options.seed, air.length, isMoon, options.orbX, options.orbY, size],
    colors: { air, disc, glow, halo: mix(glow, disc, 0.5) },
    draw({ air, disc, glow, halo }) {
      const backdrop =
        shapeGradient(
          'g',
          air.map((color, index) => [index / (air.length - 1 || 1), color]),
        ) + '<rect width="100%" height="100%" fill="url(#@g)"/>';
      // Browsers draw a nested viewport of no height at full size.
      if (ratio(size * 100) === '0') return backdrop;

      const random = createRandom('sky', options.seed);
      const x = fractionOr(options.orbX, random(0.6, 0.85));
      const y = fractionOr(options.orbY, random(0.18, 0.36));
      // In hundredths of the disc. A large disc's glow is held back, or it would wash out the sky.
      const reach = 50 + 75 / (size + 0.02);
      // A nested viewport keeps the disc round, and in its place, in a box of any shape.
      return (
        backdrop +
        radialGradient('f', glowStops(glow, isMoon ? 0.3 : 0.7)) +
        radialGradient('n', glowStops(halo, isMoon ? 0.7 : 1)) +
        `<svg x="${ratio(x * 100 - 50)}%" y="${ratio((y - size / 2) * 100)}%" width="100%" height="${ratio(size * 100)}%" viewBox="-50 -50 100 100" overflow="visible">` +
        `<circle r="${Math.round(reach)}" fill="url(#@f)"/><circle r="${Math.round(50 + reach / 5)}" fill="url(#@n)"/><circle r="50" fill="${disc}"/>${marks?.(random) ?? ''}</svg>`
      );
    },
  });
}
