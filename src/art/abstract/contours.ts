import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { colorsOr, ramp } from '../toolkit/color-list.js';
import { areaUnder, lineAlong, sine, type Curve } from '../toolkit/curve.js';
import { fractionOr } from '../toolkit/options.js';
import { createRandom, type Random } from '../toolkit/random.js';
import { traceIsolines, type HeightField } from './isolines.js';

export interface ContoursOptions {
  /** Any number. The same seed always gives the same lines. Default 1. */
  seed?: number;
  /** The rings of a map, or lines that stream sideways. Default `"height"`. */
  variant?: 'height' | 'flow';
  /** Fills the steps between the lines, so that the picture is solid. Default `false`. */
  filled?: boolean;
  /** CSS colours from the lowest step to the highest; up to 16. Default violets. */
  colors?: readonly string[];
  /** From 0 (a few lines) to 1 (many). Default 0.5. */
  density?: number;
}

const TILE = { width: 2880, height: 1200 };
const LINE_COLORS = ['#8f9bf5', '#c58cf0'];
const STEP_COLORS = ['#f4f1ff', '#cfc8fb', '#9488ee'];

type Waves = [across: number, down: number][];

/** A field within ±1 that repeats with the tile: a sum of waves that cross it so many times. */
function waveField(random: Random, counts: Waves): HeightField {
  const waves = counts.map(([across, down]) => ({
    across: across / TILE.width,
    down: down / TILE.height,
    phase: random(),
    weight: random(0.6, 1) / Math.sqrt(across * across + 6 * down * down),
  }));
  const total = waves.reduce((sum, { weight }) => sum + weight, 0);
  return (x, y) =>
    waves.reduce(
      (sum, wave) => sum + wave.weight * sine(x * wave.across + y * wave.down + wave.phase),
      0,
    ) / total;
}

/** Every fourth line is heavier, as on a map. */
const stroke = (path: string, color: string, index: number) =>
  `<path stroke="${color}" ${index % 4 ? 'opacity=".6"' : 'stroke-width="1.8"'} d="${path}"/>`;

function heightLines(random: Random, tones: string[], filled: boolean): string {
  const field = waveField(random, [
    [2, 0],
    [1, 1],
    [-2, 1],
    [3, 1],
    [-4, 1],
    [5, 0],
    [1, -2],
    [4, 2],
    [-6, 2],
    [7, 1],
    [2, 3],
  ]);
  const outline = traceIsolines(field, TILE, 48);
  const steps = tones.map((color, index) => {
    if (filled && !index)
      return `<path fill="${color}" d="M-9-9H${TILE.width + 9}V${TILE.height + 9}H-9z"/>`;
    const path = outline(1.1 * (index / tones.length) - 0.55);
    return filled ? `<path fill="${color}" d="${path}"/>` : stroke(path, color, index);
  });
  return steps.join('');
}

function flowLines(random: Random, tones: string[], filled: boolean): string {
  const swell = waveField(random, [
    [1, 0],
    [2, 0],
    [3, 0],
  ]);
  const eddies = waveField(random, [
    [2, 1],
    [-3, 1],
    [4, 1],
    [-1, 2],
    [5, -1],
  ]);
  // There and back through the colours, so that they meet again at the wrap.
  const colors = [...tones, ...tones.slice(1, -1).reverse()];
  const lines = colors.map((_, index): Curve => {
    const y = (index * TILE.height) / colors.length;
    return (x) => y + 150 * swell(x, 0) + 165 * eddies(x, y);
  });
  const rows = [-1, 0, 1].flatMap((row) =>
    lines.map((line, index) => {
      const level = (row + index / lines.length) * TILE.height;
      if (level < -450 || level > TILE.height + 320) return '';
      const moved: Curve = (x) => Math.round(line(x)) + row * TILE.height;
      return filled
        ? `<path fill="${colors[index]!}" d="${areaUnder(moved, TILE.width, level + 750, 120)}"/>`
        : stroke(lineAlong(moved, TILE.width, 120), colors[index]!, index);
    }),
  );
  return rows.join('');
}

export function drawContours(options: ContoursOptions = {}): Artwork {
  const filled = options.filled === true;
  const isFlow = options.variant === 'flow';
  const density = fractionOr(options.density, 0.5);
  const count = Math.round((5 + 14 * density) * (filled ? 0.8 : isFlow ? 2.2 : 1.15));
  return createArtwork({
    ...TILE,
    shape: ['contours', options.seed, isFlow, filled, count],
    colors: { tones: ramp(colorsOr(options.colors, filled ? STEP_COLORS : LINE_COLORS), count) },
    draw({ tones }) {
      const random = createRandom('contours', options.seed);
      return `<g fill="none">${(isFlow ? flowLines : heightLines)(random, tones, filled)}</g>`;
    },
  });
}
