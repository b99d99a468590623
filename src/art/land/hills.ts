import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { mix } from '../toolkit/color.js';
import { areaUnder, asDrawn, rollingCurve, type Curve } from '../toolkit/curve.js';
import { tileGradient, ratio, times, whole, wrapped } from '../toolkit/markup.js';
import { colorOr, fractionOr } from '../toolkit/options.js';
import { createRandom, randomInteger, type Random } from '../toolkit/random.js';

export interface HillsOptions {
  /** Any number. The same seed always gives the same hills. Default 1. */
  seed?: number;
  /** The slopes: any CSS colour. Default a meadow green. */
  color?: string;
  /** The slopes that face the light. Default: `color`, lightened. */
  light?: string;
  /** What the valleys fade into. Default: `color`, paled. */
  haze?: string;
  /** From 0 (nearly level) to 1 (high crests and deep valleys). Default 0.6. */
  relief?: number;
  /** How many copses stand on the crests, from 0 (none) to 1. Default 0.3. */
  trees?: number;
}

const WIDTH = 4800;
const HEIGHT = 400;
const STEP = 80;
const FOLDS = 3;
/** Of each fold, from 1 (the furthest) to 0. */
const DISTANCES = [1, 0.5, 0];

/** A poplar and two broad trees, 100 high, standing on the origin. */
const TREES =
  '<defs><path id="@t0" d="M0-100C9-84 15-52 13-32 12-19 7-13 2-12V9h-4v-21c-5-1-10-7-11-20-2-20 4-52 13-68"/>' +
  '<path id="@t1" d="M-3 9v-23c-9 3-17 1-21-4a13 13 0 0 1-3-24 15 15 0 0 1 11-19 16 16 0 0 1 31 0 14 14 0 0 1 12 18 14 14 0 0 1-3 26c-5 4-13 5-21 3V9"/>' +
  '<path id="@t2" d="M-3 9v-19c-9 2-15 1-19-2a12 12 0 0 1-9-21 14 14 0 0 1 15-14 16 16 0 0 1 29 0 13 13 0 0 1 17 13 12 12 0 0 1-7 22c-5 3-12 4-20 2V9"/></defs>';

function copse(random: Random, crest: Curve, centre: number, size: number): string {
  const count = randomInteger(random, 2, 6);
  const poplars = random();
  let x = centre;
  return times(count, (index) => {
    const shape = random() < poplars ? 0 : randomInteger(random, 1, 2);
    const scale = size * random(0.65, 1) * (1 - Math.abs(index + 0.5 - count / 2) / count);
    x += size * random(14, 36);
    // Sunk to the crown on its downhill side, or it would seem to hover over a slope.
    const y = Math.max(crest(x - scale * 20), crest(x + scale * 20)) + scale * 13;
    return wrapped(
      WIDTH,
      x,
      40,
      (at) =>
        whole`<use href="#@t${shape}" transform="translate(${at} ${y})scale(${ratio(scale)})"/>`,
    );
  }).join('');
}

export function drawHills(options: HillsOptions = {}): Artwork {
  const color = colorOr(options.color, '#3a8a5c');
  const light = colorOr(options.light, mix(color, '#f0faa6', 0.38));
  const haze = colorOr(options.haze, mix(color, '#c4ecd8', 0.6));
  const swing = 10 + 95 * fractionOr(options.relief, 0.6);
  const copses = Math.round(24 * fractionOr(options.trees, 0.3));

  const hazed = (tone: string) => DISTANCES.map((distance) => mix(tone, haze, distance * 0.55));
  const feet = DISTANCES.map((distance) => mix(color, haze, 0.3 + distance * 0.7));

  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['hills', options.seed, swing, copses],
    colors: {
      litTops: hazed(light),
      litFeet: feet.map((foot) => mix(foot, light, 0.25)),
      tops: hazed(color),
      feet,
      crowns: hazed(mix(color, '#0a2a33', 0.35)),
    },
    draw({ litTops, litFeet, tops, feet, crowns }) {
      const random = createRandom('hills', options.seed);
      // Folds that cross each other, so that one band already has slopes behind slopes.
      const crests = times(FOLDS, (fold): Curve => {
        const slopes = rollingCurve(random, WIDTH, 6 - fold, 250 + fold * 430 + random(-230, 230));
        const bumps = rollingCurve(random, WIDTH, 9 - fold);
        return (x) => 40 + fold * 66 + swing * (1 - 0.86 * slopes(x) + 0.14 * bumps(x));
      });

      const folds = crests.map((crest, fold) => {
        const distance = DISTANCES[fold]!;
        const top = 50 + fold * 66;
        const bottom = Math.min(HEIGHT, top + swing * 2 + 70);
        // The shade pulls away from the crest where the ground falls to the right, leaving a lit flank.
        const shade: Curve = (x) => {
          const fall = Math.max(0, crest(x + 150) - crest(x - 110));
          return crest(x) + (1.15 * fall * fall) / (fall + 30);
        };
        const ground = asDrawn(crest, WIDTH, STEP);
        const trees = times(copses, (index) =>
          copse(
            random,
            ground,
            ((index + random(0.1, 0.9)) * WIDTH) / copses,
            0.8 - distance * 0.46,
          ),
        ).join('');
        return (
          tileGradient(`l${fold}`, top, bottom, [
            [0, litTops[fold]!],
            [1, litFeet[fold]!],
          ]) +
          tileGradient(`s${fold}`, top, bottom, [
            [0, tops[fold]!],
            [1, feet[fold]!],
          ]) +
          (trees && `<g fill="${crowns[fold]!}">${trees}</g>`) +
          `<path fill="url(#@l${fold})" d="${areaUnder(crest, WIDTH, HEIGHT, STEP)}"/>` +
          `<path fill="url(#@s${fold})" d="${areaUnder(shade, WIDTH, HEIGHT, STEP)}"/>`
        );
      });

      return (copses ? TREES : '') + folds.join('');
    },
  });
}
