import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { flowingCurve, sine } from '../toolkit/curve.js';
import {
  placesOnTile,
  radialGradient,
  softStops,
  stops,
  type GradientStop,
  type Point,
} from '../toolkit/markup.js';
import { colorOr, fractionOr } from '../toolkit/options.js';
import { createRandom, type Random } from '../toolkit/random.js';
import { stamps, stampShape } from '../toolkit/scatter.js';

export interface AuroraOptions {
  /** Any number. The same seed always gives the same curtains. Default 1. */
  seed?: number;
  /** The bright hem of the curtains: any CSS colour. Default a green. */
  color?: string;
  /** What their rays fade into, higher up. Default a violet. */
  fringe?: string;
  /** From 0 (a faint veil) to 1 (bright). Default 0.6. */
  intensity?: number;
}

const WIDTH = 4200;
const HEIGHT = 600;
const RAY_SCALES = [0.5, 0.7, 0.9, 1.05];

/** Rays that stand on a hem. The hem doubles back in folds, where the rays crowd and shine. */
function curtain(random: Random, rays: number, level: number, size: number): string {
  const hem = flowingCurve(random, 1, [3, 5, 8]);
  const vigour = flowingCurve(random, 1, [4, 7, 17]);
  const phase = random();
  const bySize = RAY_SCALES.map((): Point[] => []);
  const glows: Point[] = [];
  const fine: Point[] = [];
  for (let ray = 0; ray < rays; ray++) {
    const along = (ray + random(-0.5, 0.5)) / rays;
    const fold = 6 * along + phase + 0.15 * vigour(along);
    const x = ((along + 1) * WIDTH + 88 * sine(fold)) % WIDTH;
    const y = level + 95 * hem(along) + 20 * sine(fold + 0.25);
    const at = (reach: number) => placesOnTile(WIDTH, x, reach).map((across): Point => [across, y]);
    const rank = Math.floor(1.9 + 1.5 * vigour(along) + random(-1, 1));
    bySize[Math.min(3, Math.max(0, rank))]!.push(...at(70));
    if (vigour(along) > random(-0.6, 0.9)) fine.push(...at(9));
    if (ray % 12 === 0) glows.push(...at(200));
  }
  return (
    stamps('w', glows, size) +
    stamps('n', fine, size) +
    bySize.map((points, rank) => stamps('r', points, size * RAY_SCALES[rank]!)).join('')
  );
}

export function drawAurora(options: AuroraOptions = {}): Artwork {
  const strength = 0.25 + 0.75 * fractionOr(options.intensity, 0.6);
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['aurora', options.seed, strength],
    colors: {
      color: colorOr(options.color, '#4df5b5'),
      fringe: colorOr(options.fringe, '#8b6cff'),
    },
    draw({ color, fringe }) {
      const random = createRandom('aurora', options.seed);
      const ray = (id: string, focus: string, list: GradientStop[]) =>
        `<radialGradient id="@${id}" fy="${focus}">${stops(list)}</radialGradient>`;
      return (
        ray('h', '.9', [
          [0, color, 0.3 * strength],
          [0.25, color, 0.16 * strength],
          [0.6, color, 0.045 * strength],
          [1, color, 0],
        ]) +
        radialGradient('f', softStops(fringe, 0.11 * strength)) +
        radialGradient('g', softStops(color, 0.17 * strength)) +
        stampShape(
          'r',
          '<ellipse cy="-200" rx="60" ry="150" fill="url(#@f)"/><ellipse cy="-125" rx="46" ry="150" fill="url(#@h)"/>',
        ) +
        stampShape('n', '<ellipse cy="-130" rx="8" ry="150" fill="url(#@h)" fill-opacity=".3"/>') +
        stampShape('w', '<ellipse cy="-70" rx="200" ry="135" fill="url(#@g)"/>') +
        curtain(random, 250, 335, 0.6) +
        curtain(random, 330, 430, 0.85)
      );
    },
  });
}
