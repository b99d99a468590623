import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { radialGradient, times, whole, wrapped } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const WIDTH = 3600;
const HEIGHT = 200;
const BANKS = 14;

/** Long, edgeless banks of mist, to drift between two ridges. */
export function drawMist(seed: number, color: string): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['mist', seed],
    colors: { color },
    draw({ color }) {
      const random = createRandom('mist', seed);
      const banks = times(BANKS, (index) => {
        const reach = random(180, 460);
        const depth = random(22, 60);
        const y = random(depth, HEIGHT - depth);
        return wrapped(
          WIDTH,
          ((index + random()) * WIDTH) / BANKS,
          reach,
          (x) => whole`<ellipse cx="${x}" cy="${y}" rx="${reach}" ry="${depth}"/>`,
        );
      });
      const falloff = radialGradient('g', [
        [0, color, 0.6],
        [0.35, color, 0.42],
        [0.7, color, 0.12],
        [1, color, 0],
      ]);
      return `${falloff}<g fill="url(#@g)">${banks.join('')}</g>`;
    },
  });
}
