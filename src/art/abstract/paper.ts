import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { areaUnder, flowingCurve, type Curve } from '../toolkit/curve.js';
import { radialGradient, times, whole } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const WIDTH = 4200;
const HEIGHT = 500;
const STEP = 60;

interface PaperStack {
  seed: number;
  /** Stacks with one seed share their large swells, and this makes each cut differ a little. */
  order: number;
  /** One for each sheet, from the lowest. */
  sheets: readonly string[];
  shadow: string;
  /** The sheets hang from the top edge. */
  hangs?: boolean;
}

/** Sheets with wavy cuts, each of which throws a soft shadow on what lies under it. */
export function drawPaper({ seed, order, sheets, shadow, hangs }: PaperStack): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['paper', seed, order, sheets.length, hangs],
    colors: { sheets, shadow },
    draw({ sheets, shadow }) {
      const swell = flowingCurve(createRandom(hangs ? 'canopy' : 'paper', seed), WIDTH, [2, 3, 5]);
      const random = createRandom(`sheets${order}`, seed);
      const drawn = sheets.map((color, sheet) => {
        const own = flowingCurve(random, WIDTH, [5, 7, 9]);
        const cut: Curve = (x) =>
          205 + sheet * 72 + 115 * swell(x + (order * 2 + sheet) * 45) + 58 * own(x);
        // Ever wider faint strokes make the blur, as a filter may be run again on every frame.
        const blur = times(
          9,
          (ring) => `<use href="#@s${sheet}" stroke-width="${3 + ring * (2 + ring * 0.5)}"/>`,
        );
        return (
          `<defs><path id="@s${sheet}" d="${areaUnder(cut, WIDTH, HEIGHT + 40, STEP)}"/></defs>` +
          `<g fill="none" stroke="${shadow}" stroke-opacity=".03">${blur.join('')}</g>` +
          `<use href="#@s${sheet}" fill="${color}" stroke="#fff" stroke-opacity=".2"/>`
        );
      });
      return hangs
        ? `<g transform="matrix(1 0 0 -1 0 ${HEIGHT})">${drawn.join('')}</g>`
        : drawn.join('');
    },
  });
}

/** Discs of paper, one upon another. Like the sky it is fluid, so they are in view at any width. */
export function drawPaperSun(seed: number, discs: readonly string[], shadow: string): Artwork {
  return createArtwork({
    width: 1600,
    height: 500,
    fluid: true,
    shape: ['paper sun', seed, discs.length],
    colors: { discs, shadow },
    draw({ discs, shadow }) {
      const random = createRandom('paper sun', seed);
      const aside = random(24, 31) * (random() < 0.5 ? 1 : -1);
      const stacked = discs.map((color, disc) => {
        const radius = 300 - disc * 68;
        return (
          radialGradient(`s${disc}`, [
            [1 - 34 / (radius + 20), shadow, 0.3],
            [1 - 16 / (radius + 20), shadow, 0.08],
            [1, shadow, 0],
          ]) +
          `<circle cy="5" r="${radius + 20}" fill="url(#@s${disc})"/><circle r="${radius}" fill="${color}"/>`
        );
      });
      return whole`<svg x="${aside}%" width="100%" height="100%" viewBox="-1 -360 2 900" overflow="visible">${stacked.join('')}</svg>`;
    },
  });
}
