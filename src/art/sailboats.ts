import type { Artwork } from './artwork.js';
import { mix } from './color.js';
import { ratio, whole } from './markup.js';
import { createRandom } from './random.js';

const WIDTH = 3000;
const HEIGHT = 160;

/** A near sloop and two far ones, heading right, for the ocean scene. */
export function drawSailboats(seed: number, sail: string, hull: string): Artwork {
  const random = createRandom('sailboats', seed);
  const boat =
    `<g id="@b"><path fill="${hull}" opacity=".2" d="M-44 0h84q-40 14-84 0M-24 11q22 6 46 0z"/>` +
    `<path fill="${sail}" d="M0-122V-20l-46 1Q-30-76 0-122"/>` +
    `<path fill="${mix(sail, '#f2704e', 0.85)}" d="M5-112Q46-66 50-17 26-24 6-19 14-64 5-112"/>` +
    `<path fill="${hull}" d="M0-126h2v112H0zM-48-13 54-15Q48-4 38 1H-40Q-46-4-48-13"/>` +
    `<path fill="${sail}" d="M-30-13l3-4h24l4 4zM16 1Q36 0 46-4q3 5 14 6Q38 4 16 1M-72 2q22-4 52-1-26 3-52 1"/>` +
    `<path fill="${sail}" opacity=".5" d="M-130 5q30-4 64 0-30 2-64 0M-104-1q16-2 32 0-16 2-32 0"/></g>`;
  // One boat is near the left edge, because a phone shows only that part.
  const fleet = [
    [random(310, 350), 132, 0.5],
    [random(880, 980), 140, 1],
    [random(2000, 2500), 114, 0.65],
  ] as const;
  const boats = fleet.map(
    ([x, y, scale]) =>
      whole`<use href="#@b" transform="translate(${x} ${y})scale(${ratio(scale)})"/>`,
  );
  return { width: WIDTH, height: HEIGHT, markup: `<defs>${boat}</defs>${boats.join('')}` };
}
