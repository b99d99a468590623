import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { radialGradient, times, whole } from '../toolkit/markup.js';
import { colorOr, fractionOr } from '../toolkit/options.js';
import { createRandom } from '../toolkit/random.js';

export interface StarsOptions {
  /** Any number. The same seed always gives the same stars. Default 1. */
  seed?: number;
  /** Any CSS colour. Default white. */
  color?: string;
  /** From 0 (a few) to 1 (a dark-sky night). Default 0.5. */
  density?: number;
}

/** Half the tile. The other half is this one upside down: a new sky to the eye, for a few bytes. */
const WIDTH = 2100;
const HEIGHT = 560;
const GLOW = 11;

/** Many faint stars and few bright ones, as in a real sky. */
const MAGNITUDES = [
  { count: 440, size: 1.4, opacity: 0.55 },
  { count: 180, size: 2, opacity: 0.75 },
  { count: 50, size: 2.9, opacity: 0.95 },
];

export function drawStars(options: StarsOptions = {}): Artwork {
  const color = colorOr(options.color, '#ffffff');
  const share = 0.1 + 0.9 * fractionOr(options.density, 0.5);

  return createArtwork({
    width: WIDTH * 2,
    height: HEIGHT,
    shape: ['stars', options.seed, share],
    colors: { color },
    draw({ color }) {
      const random = createRandom('stars', options.seed);
      // Every star keeps clear of the edges, so none needs a second half on the other side.
      const points = MAGNITUDES.map(({ count, size, opacity }) => {
        const total = Math.round(count * share);
        // One star to a column, written as a step from the last: short numbers that compress well.
        let lastX = 0;
        let lastY = 0;
        const dots = times(total, (index) => {
          const x = Math.round(2 + ((index + random()) * (WIDTH - 4)) / total);
          const y = Math.round(random(2, HEIGHT - 2));
          const step = `m${x - lastX} ${y - lastY}h0`;
          lastX = x;
          lastY = y;
          return step;
        });
        return `<path stroke-width="${size}" opacity="${opacity}" d="${dots.join('')}"/>`;
      });
      const brightest = times(
        Math.round(12 * share),
        () =>
          whole`<use href="#@s" x="${random(GLOW, WIDTH - GLOW)}" y="${random(GLOW, HEIGHT - GLOW)}"/>`,
      );

      return (
        radialGradient('g', [
          [0, color, 0.45],
          [0.35, color, 0.12],
          [1, color, 0],
        ]) +
        `<defs><g id="@s"><circle r="${GLOW}" fill="url(#@g)"/><path fill="${color}" d="M0-6Q.5-.5 6 0 .5.5 0 6-.5.5-6 0-.5-.5 0-6"/></g></defs>` +
        `<g id="@h"><g stroke="${color}" stroke-linecap="round">${points.join('')}</g>${brightest.join('')}</g>` +
        `<use href="#@h" transform="matrix(1 0 0 -1 ${WIDTH} ${HEIGHT})"/>`
      );
    },
  });
}
