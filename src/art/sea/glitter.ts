import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { radialGradient, ratio, times, whole } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const ROWS = 30;

/** The path of light that a sun or moon at `x` (0 to 1) lays on water. Like the sky, it is fluid. */
export function drawGlitter(seed: number, color: string, x: number): Artwork {
  return createArtwork({
    width: 1600,
    height: 400,
    fluid: true,
    shape: ['glitter', seed, x],
    colors: { color },
    draw({ color }) {
      const random = createRandom('glitter', seed);
      const slivers = times(ROWS * 2, (index) => {
        const nearness = index / (ROWS * 2);
        const length = random(14, 60) * (1 + nearness * 1.4);
        const aside = random(-1, 1) * random(30, 110) * (1 + nearness);
        return whole`M${aside - length / 2} ${4 + 380 * nearness * (0.4 + 0.6 * nearness)}q${length / 2} ${4 + nearness * 7} ${length} 0z`;
      });
      return (
        radialGradient('g', [
          [0, color, 0.5],
          [0.5, color, 0.16],
          [1, color, 0],
        ]) +
        `<svg x="${ratio(x * 100 - 50)}%" width="100%" height="100%" viewBox="-1 0 2 400"><ellipse rx="330" ry="400" fill="url(#@g)"/><path fill="${color}" opacity=".75" d="${slivers.join('')}"/></svg>`
      );
    },
  });
}
