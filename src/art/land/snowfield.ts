import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { areaUnder, asDrawn, flowingCurve, rollingCurve, type Curve } from '../toolkit/curve.js';
import {
  placesOnTile,
  radialGradient,
  softStops,
  tileGradient,
  times,
  whole,
  type Point,
} from '../toolkit/markup.js';
import { createRandom, type Random } from '../toolkit/random.js';
import { stamps, stampShape } from '../toolkit/scatter.js';

const WIDTH = 4800;
const HEIGHT = 400;
const STEP = 120;
const SIZES = [0.42, 0.56, 0.72, 0.86, 1];

/** Where the cabin is, as a share of the tile. */
export const CABIN_AT = 0.64;

type SnowfieldColors = Record<'snow' | 'shade' | 'trees' | 'lamp', string>;

/** A fir 200 high with snow on each tier of boughs, standing on the origin. */
function fir(random: Random, { snow, shade, trees }: SnowfieldColors): string {
  const tiers = times(7, (tier) => {
    const y = -14 - tier * 25;
    const reach = (54 - tier * 7) * random(0.92, 1.08);
    const rise = 52 - tier * 2.5;
    const bough = (wide: number, foot: number) =>
      whole`M0 ${y - rise}Q${wide * 0.4} ${foot - rise * 0.3} ${wide} ${foot}q${-wide * 0.25} 5 ${-wide * 0.45} ${-random(1, 5)}q${-wide * 0.25} 11 ${-wide * 0.55} 2q${-wide * 0.3} 9 ${-wide * 0.55} ${-random(1, 4)}Q${-wide * 0.8} ${foot + 5} ${-wide} ${foot}Q${-wide * 0.4} ${foot - rise * 0.3} 0 ${y - rise}`;
    return `<path fill="${trees}" d="${bough(reach, y)}"/><path fill="url(#@b)" d="${bough(reach * 0.8, y - 10)}"/>`;
  });
  return (
    `<linearGradient id="@b"><stop offset=".2" stop-color="${snow}"/><stop offset=".8" stop-color="${shade}"/></linearGradient>` +
    stampShape('t', `<path fill="${trees}" d="M-4 9V-20H4V9z"/>${tiers.join('')}`)
  );
}

/** A log cabin with its lamps lit, which shine on the snow before it. It stands on the origin. */
function cabin({ snow, shade, trees, lamp }: SnowfieldColors): string {
  return (
    radialGradient('w', softStops(lamp, 0.5)) +
    radialGradient('m', softStops(snow, 0.3)) +
    times(
      5,
      (puff) =>
        whole`<circle cx="${45 + puff * puff * 2.5}" cy="${-112 - puff * 17}" r="${13 + puff * 6}" fill="url(#@m)"/>`,
    ).join('') +
    `<path fill="${trees}" d="M-62 6V-46L-22-84 18-46H76V6zM38-70v-32H51v32z"/>` +
    `<path stroke="${shade}" opacity=".25" d="M-62-8H76M-62-18H76M-62-28H76M-62-38H76M-58-48H14M-48-58H4M18-44V6"/>` +
    `<path fill="${snow}" d="M-74-40q-4-5 1-10L-24-94H36q5 0 8 4L86-48q3 7-5 7-30 4-60 0L-22-81-66-40q-4 3-8 0M35-101q0-7 9-7t10 7z"/>` +
    '<ellipse cy="-20" rx="130" ry="80" fill="url(#@w)" opacity=".5"/><ellipse cx="-8" cy="20" rx="170" ry="34" fill="url(#@w)"/>' +
    `<path fill="${lamp}" d="M-50-34h20v18h-20zM-16-34H2V4H-16zM30-32H46v16H30zM52-32H68v16H52zM-27-54v-8l5-5 5 5v8z"/>` +
    `<path stroke="${trees}" stroke-width="2" d="M-40-34v18M-50-25h20M38-32v16M60-32v16"/>`
  );
}

/** Drifts of snow with stands of firs. A near field has a few tall trees, and a far one has the cabin. */
export function drawSnowfield(seed: number, isNear: boolean, colors: SnowfieldColors): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['snowfield', seed, isNear],
    colors,
    draw(colors) {
      const random = createRandom(isNear ? 'drifts' : 'clearing', seed);
      const home = WIDTH * CABIN_AT;
      const slopes = rollingCurve(random, WIDTH, 4, isNear ? 0 : home);
      const crest: Curve = (x) => (isNear ? 352 - 26 * slopes(x) : 235 - 34 * slopes(x));
      const ground = asDrawn(crest, WIDTH, STEP);
      const swells = flowingCurve(random, WIDTH, [5, 8]);
      const drift: Curve = (x) => (isNear ? 388 : 305) + (isNear ? 14 : 30) * swells(x);
      // The near firs frame the left edge, and leave the cabin clear at any width.
      const stands = rollingCurve(random, WIDTH, isNear ? 2 : 9, isNear ? 1 : home + 190);

      const bySize = SIZES.map((): Point[] => []);
      for (let x = 0; x < WIDTH; x += isNear ? random(45, 85) : random(18, 44)) {
        const vigour = stands(x) + (isNear ? 0.06 - stands(1) : 0.15);
        if (vigour < 0 || (!isNear && Math.abs(x - home) < 105)) continue;
        const size = Math.min(4, Math.floor(random(0.5, 1) * vigour * (isNear ? 100 : 5.5)));
        const y = ground(x) + size * 4 + random(2, 8);
        bySize[size]!.push(...placesOnTile(WIDTH, x, 100).map((at): Point => [at, y]));
      }
      const top = isNear ? 325 : 200;
      return (
        fir(random, colors) +
        tileGradient('g', top, top + (isNear ? 70 : 125), [
          [0, colors.snow],
          [1, colors.shade],
        ]) +
        tileGradient('d', top + 45, HEIGHT + 30, [
          [0, colors.snow],
          [1, colors.shade],
        ]) +
        `<path fill="url(#@g)" d="${areaUnder(crest, WIDTH, HEIGHT, STEP)}"/>` +
        bySize
          .map((points, size) => stamps('t', points, SIZES[size]! * (isNear ? 1.55 : 0.8)))
          .join('') +
        `<path fill="url(#@d)" d="${areaUnder(drift, WIDTH, HEIGHT, STEP)}"/>` +
        (isNear
          ? ''
          : whole`<g transform="translate(${home} ${ground(home) + 16})">${cabin(colors)}</g>`)
      );
    },
  });
}
