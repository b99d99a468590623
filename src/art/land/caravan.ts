import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { areaUnder, asDrawn, lineAlong, rollingCurve, sine, type Curve } from '../toolkit/curve.js';
import { ratio, tileGradient, times, whole } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const WIDTH = 4800;
const HEIGHT = 400;
const STEP = 120;

/** Where the caravan is, as a share of the tile. */
export const CARAVAN_AT = 0.62;

/** Facing left, standing on the origin. */
const CAMEL =
  'M44-56c3-13-3-21-13-25-6-11-12-19-21-19S-5-90-11-81c-7 3-12 9-19 8s-8-13-9-24c-1-7-5-9-10-9l-13 3c-5 2-5 8 0 8l11 1c0 21 5 38 24 40l9 5q22 6 42-3z';
const STRIDES = [
  'M-16-56-23-28-29 0M-10-54-7-28 1-2M34-58 29-30 22 0M38-60 45-30 50-1M43-70q7 8 5 24',
  'M-17-56-16-28-15 0M-11-54-22-31-14-8M33-58 37-30 35 0M38-60 27-33 33-7M43-70q9 8 7 22',
];
const RIDER = 'M-2-96q0-18 6-27a7 7 0 1 1 9 0q8 9 10 29z';
const LOAD = 'M-6-92q0-16 16-16t18 18z';
const GUIDE = 'M-10 0-7-44q1-9 5-11a6 6 0 1 1 6 0q6 3 6 12L14 0H6L2-12-3 0zM-17 0l2-64h2l-2 64z';

type CaravanColors = Record<'crest' | 'foot' | 'ripple' | 'figures', string>;

/** A near ridge of rippled sand, with camels on their way along its crest. */
export function drawCaravan(seed: number, colors: CaravanColors): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['caravan', seed],
    colors,
    draw({ crest, foot, ripple, figures }) {
      const random = createRandom('caravan', seed);
      const middle = WIDTH * CARAVAN_AT;
      const slopes = rollingCurve(random, WIDTH, 3, middle + random(60, 160));
      const ridge: Curve = (x) => 205 - 95 * slopes(x);
      const ground = asDrawn(ridge, WIDTH, STEP);
      const walkers = times(5, (index) => {
        const x = middle + (index - 2.3) * 68 + random(-4, 4) + (index ? 0 : 12);
        const lean = (ground(x + 20) - ground(x - 20)) * 1.2;
        const shape = index
          ? `<path d="${CAMEL}"/><path d="${index % 2 ? RIDER : LOAD}"/><path fill="none" stroke="${figures}" stroke-width="5" stroke-linejoin="round" d="${STRIDES[index % 2]!}"/>`
          : `<path d="${GUIDE}"/>`;
        return whole`<g transform="translate(${x} ${ground(x) + 2})rotate(${lean})scale(${ratio(random(0.46, 0.52))})">${shape}</g>`;
      });
      const ripples = times(7, (row) => {
        const phase = random();
        const line: Curve = (x) =>
          ridge(x + row * 30) +
          22 +
          row * (15 + row * 3) +
          (3 + row) * sine((x * 9) / WIDTH + phase);
        return `<path stroke-width="${ratio(1 + row * 0.3)}" d="${lineAlong(line, WIDTH, STEP)}"/>`;
      });
      return (
        tileGradient('g', 100, HEIGHT, [
          [0, crest],
          [1, foot],
        ]) +
        `<g fill="${figures}">${walkers.join('')}</g><path fill="url(#@g)" d="${areaUnder(ridge, WIDTH, HEIGHT, STEP)}"/>` +
        `<g fill="none" stroke="${ripple}" stroke-opacity=".16">${ripples.join('')}</g>`
      );
    },
  });
}
