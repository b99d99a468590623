import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { mix } from '../toolkit/color.js';
import { tileGradient, times, whole, wrapped } from '../toolkit/markup.js';
import { colorOr, fractionOr } from '../toolkit/options.js';
import { createRandom, type Random } from '../toolkit/random.js';
import { drawRow, SEA_WIDTH as WIDTH } from './wave-row.js';

export interface WavesOptions {
  /** Any number. The same seed always gives the same sea. Default 1. */
  seed?: number;
  /** The deep water: any CSS colour. Default a sea blue. */
  color?: string;
  /** The crests, where light shines through. Default: `color`, lightened. */
  light?: string;
  /** Foam and glints. Default white. */
  foam?: string;
  /** From 0 (a level horizon) to 1 (tall rollers). Default 0.5. */
  swell?: number;
}

const HEIGHT = 400;
const ROWS = 6;

/** Level water with slivers of light on it, longer towards the viewer. */
function calm(random: Random, color: string, light: string, foam: string): string {
  const glints = times(70, () => {
    const nearness = random() * random(0.3, 1);
    const length = random(20, 90) * (1 + nearness * 4);
    return wrapped(
      WIDTH,
      random(0, WIDTH),
      length,
      (x) => whole`M${x} ${4 + nearness * HEIGHT}q${length / 2} ${3 + nearness * 7} ${length} 0z`,
    );
  });
  return (
    tileGradient('s', 0, HEIGHT, [
      [0, light],
      [1, color],
    ]) +
    `<path fill="url(#@s)" d="M-9 0H${WIDTH + 9}V${HEIGHT + 9}H-9z"/><path fill="${foam}" opacity=".35" d="${glints.join('')}"/>`
  );
}

export function drawWaves(options: WavesOptions = {}): Artwork {
  const color = colorOr(options.color, '#0b5796');
  const light = colorOr(options.light, mix(color, '#7cf0e6', 0.76));
  const foam = colorOr(options.foam, '#ffffff');
  const swell = fractionOr(options.swell, 0.5);
  const rowCount = swell && Math.round(ROWS - 2 * swell * swell);
  const nearnesses = times(rowCount, (index) => index / (rowCount - 1));

  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['waves', options.seed, swell],
    colors: {
      color,
      light,
      foam,
      crests: nearnesses.map((nearness) => mix(light, color, 0.5 * nearness)),
      troughs: nearnesses.map((nearness) =>
        mix(light, color, 0.5 * nearness + 0.2 + nearness * 0.15 + swell * 0.15),
      ),
    },
    draw({ color, light, foam, crests, troughs }) {
      const random = createRandom('waves', options.seed);
      if (!swell) return calm(random, color, light, foam);
      // In a high sea even the furthest waves are tall, and hide the horizon.
      const furthest = 1 + 44 * swell * swell * swell;
      const rows = nearnesses.map((nearness, index) => {
        // Perspective: each row is nearer, so longer, taller and further from the last.
        const spread = nearness * (0.35 + 0.65 * nearness);
        const height = furthest + (14 + 76 * swell - furthest) * spread;
        const level = furthest + (320 - furthest) * spread;
        const length = 230 + 200 * nearness + height * 5.5;
        const row = drawRow(random, level, length, height, height > 19 ? 0.15 + swell * 0.35 : 0);
        // Each row is light at its crests and dark behind the next, which keeps the rows apart.
        return (
          tileGradient(`r${index}`, level - height, level + 14 + height * 0.6 + 60 * nearness, [
            [0, crests[index]!],
            [1, troughs[index]!],
          ]) +
          `<path fill="url(#@r${index})" d="${row.surface}V${HEIGHT + 9}H-9z"/>` +
          `<path fill="${light}" opacity=".45" d="${row.backs}"/>` +
          (row.foam && `<path fill="${foam}" opacity=".6" d="${row.foam}"/>`)
        );
      });

      return rows.join('');
    },
  });
}
