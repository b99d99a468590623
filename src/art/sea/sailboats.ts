import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { mix } from '../toolkit/color.js';
import { whole } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const WIDTH = 3000;
const HEIGHT = 160;

const MAINSAIL = 'M0-126V-20l-48 1Q-30-76 0-126';
const JIB = 'M4-112Q42-66 52-16 28-24 8-18 16-64 4-112';
const HULL = 'M0-130h2v116H0zM-50-9q54-1 106-8Q48-8 36-3L-40 5q-8-6-10-14';

/** A near sloop heeling in the wind and two far ones in the haze, for the ocean scene. */
export function drawSailboats(seed: number, sail: string, hull: string): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['sailboats', seed],
    colors: { sail, hull, jib: mix(sail, '#f2704e', 0.8) },
    draw({ sail, hull, jib }) {
      const random = createRandom('sailboats', seed);
      const near =
        whole`<g transform="translate(${random(880, 980)} 140)">` +
        `<path fill="${hull}" opacity=".2" d="M-44 0h84q-40 14-84 0M-24 11q22 6 46 0z"/>` +
        `<g transform="rotate(6)"><path fill="${sail}" d="${MAINSAIL}"/>` +
        `<path fill="${jib}" d="${JIB}"/>` +
        `<path fill="${hull}" opacity=".16" d="M0-126V-20h-20Q-6-66 0-126M4-112Q28-62 26-21L8-18Q16-64 4-112"/>` +
        `<path fill="${hull}" d="${HULL}"/></g>` +
        `<path fill="${sail}" opacity=".7" d="M10 1Q34 0 44-4q3 5 16 6Q36 4 10 1M-72 2q22-4 52-1-26 3-52 1M-130 5q30-3 60 0-30 2-60 0"/></g>`;
      const far = [random(560, 620), random(2000, 2500)].map(
        (x) =>
          whole`<path fill="${hull}" opacity=".34" transform="translate(${x} 44)scale(.27)rotate(5)" d="${MAINSAIL + JIB + HULL}"/>`,
      );
      return far.join('') + near;
    },
  });
}
