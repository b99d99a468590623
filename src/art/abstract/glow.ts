import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { colorsOr, cycle } from '../toolkit/color-list.js';
import { radialGradient, softStops, times, whole, wrapped } from '../toolkit/markup.js';
import { fractionOr } from '../toolkit/options.js';
import { createRandom } from '../toolkit/random.js';
import { drawGrain } from './grain.js';

export interface GlowOptions {
  /** Any number. The same seed always gives the same fields. Default 1. */
  seed?: number;
  /** CSS colours that the fields share; the first twelve are used. Default violet, pink, orange and blue. */
  colors?: readonly string[];
  /** From 0 (a faint wash) to 1 (full colour). Default 0.7. */
  intensity?: number;
  /** Film grain, from 0 (none) to 1. Default 0. */
  grain?: number;
}

const WIDTH = 3600;
const HEIGHT = 1000;
const FIELDS = 12;
const COLORS = ['#7c5cff', '#ff6fb1', '#ff9e80', '#4aa8ff'];

/**
 * Fields lie along the top and the bottom by turns, so that a phone's narrow view has several and
 * the middle stays calm. `rows` are those two heights, as shares of the tile's.
 */
export function drawGlow(options: GlowOptions = {}, rows = [0.12, 0.88]): Artwork {
  const strength = 0.15 + 0.85 * fractionOr(options.intensity, 0.7);
  const grain = fractionOr(options.grain, 0);
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['glow', options.seed, strength, grain, rows],
    // Always as many, so that a longer list is no change of shape.
    colors: { list: cycle(colorsOr(options.colors, COLORS), FIELDS) },
    draw({ list }) {
      const random = createRandom('glow', options.seed);
      const first = Math.floor(random(0, FIELDS));
      const lean = random() < 0.7 ? -1 : 1;
      const fields = times(FIELDS, (index) => {
        const y = HEIGHT * (rows[index % 2]! + random(-0.14, 0.14));
        const reach = random(720, 1000);
        const depth = random(480, 640);
        const angle = lean * random(10, 45);
        // The step of one in four keeps an even list from giving each row the same colours.
        const color = list[(first + index + Math.floor(index / 4)) % FIELDS]!;
        return (
          radialGradient(`g${index}`, softStops(color, strength)) +
          wrapped(
            WIDTH,
            ((index + random(-0.3, 0.3)) * WIDTH) / FIELDS,
            reach,
            (x) =>
              whole`<ellipse rx="${reach}" ry="${depth}" fill="url(#@g${index})" transform="translate(${x} ${y})rotate(${angle})"/>`,
          )
        );
      });
      return fields.join('') + drawGrain(WIDTH, HEIGHT, grain);
    },
  });
}
