import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { ratio, times, whole } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const WIDTH = 2400;
const HEIGHT = 140;
const FLOCKS = 3;

/** Wings up, and gliding. */
const POSES = [
  'M-14-8Q-5-7 0 0 5-8 15-10 6-4 2 3L0 5-2 3Q-6-4-14-8',
  'M-16 0Q-7-6 0 0 7-7 17-2 8-3 2 3L0 4-2 3Q-8-2-16 0',
];

/** A few far flocks, for the complete scenes. */
export function drawBirds(seed: number, color: string): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['birds', seed],
    colors: { color },
    draw({ color }) {
      const random = createRandom('birds', seed);
      const birds = times(FLOCKS, (flock) => {
        const x = ((flock + random(0.12, 0.5)) * WIDTH) / FLOCKS;
        const y = random(50, 90);
        return times(
          Math.floor(random(3, 7)),
          (index) =>
            whole`<path transform="translate(${x + index * 26 + random(-4, 4)} ${y + random(-22, 22) - index * 3})scale(${ratio(random(0.45, 0.85))})" d="${POSES[random() < 0.5 ? 0 : 1]!}"/>`,
        ).join('');
      });
      return `<g fill="${color}">${birds.join('')}</g>`;
    },
  });
}
