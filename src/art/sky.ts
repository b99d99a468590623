import type { Artwork } from './artwork.js';
import { mix } from './color.js';
import { radialGradient, ratio, shapeGradient, times, whole, type Stop } from './markup.js';
import { colorOr, fractionOr } from './options.js';
import { createRandom, type Random } from './random.js';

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
const MOST_COLORS = 16;

/** Light that falls off fast and then lingers, with no edge to see. */
function glowStops(color: string, strength: number): Stop[] {
  return times(7, (index) => {
    const left = 1 - index / 6;
    return [index / 6, color, strength * left * left * left];
  });
}

/** The dark seas of the moon: overlapping patches, drawn as one shape so that they merge. */
function moonMarks(random: Random): string {
  const patches = times(9, (index) => {
    const radius = index < 5 ? random(8, 15) : random(2, 5);
    const [x, y] =
      index < 5 ? [random(-24, 14), random(-25, 4)] : [random(-20, 30), random(10, 32)];
    return whole`M${x} ${y - radius}a${radius} ${radius} 0 1 0 1 0z`;
  });
  return `<path fill="#46508c" opacity=".13" d="${patches.join('')}"/>`;
}

export function drawSky(options: SkyOptions = {}): Artwork {
  const random = createRandom('sky', options.seed);
  const given = Array.isArray(options.colors) && options.colors.length ? options.colors : DAY;
  const colors = given
    .slice(0, MOST_COLORS)
    .map((color, index) => colorOr(color, DAY[Math.min(index, DAY.length - 1)]!));
  let markup =
    shapeGradient(
      'g',
      colors.map((color, index) => [index / (colors.length - 1 || 1), color]),
    ) + '<rect width="100%" height="100%" fill="url(#@g)"/>';

  if (options.orb !== false) {
    const isMoon = options.orb === 'moon';
    const disc = colorOr(options.orbColor, isMoon ? '#f4f1e4' : '#fffbe8');
    const glow = colorOr(options.glow, disc);
    const x = fractionOr(options.orbX, random(0.6, 0.85));
    const y = fractionOr(options.orbY, random(0.18, 0.36));
    const size = fractionOr(options.orbSize, 0.11);
    // A nested viewport keeps the disc round, and in its place, in a box of any shape.
    markup +=
      radialGradient('f', glowStops(glow, isMoon ? 0.3 : 0.7)) +
      radialGradient('n', glowStops(mix(glow, disc, 0.5), isMoon ? 0.7 : 1)) +
      `<svg x="${ratio(x * 100 - 50)}%" y="${ratio((y - size / 2) * 100)}%" width="100%" height="${ratio(size * 100)}%" viewBox="-50 -50 100 100" overflow="visible">` +
      `<circle r="700" fill="url(#@f)"/><circle r="190" fill="url(#@n)"/><circle r="50" fill="${disc}"/>${isMoon ? moonMarks(random) : ''}</svg>`;
  }
  return { width: 1600, height: 900, markup, fluid: true };
}
