import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { radialGradient, whole } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const WIDTH = 4800;
const HEIGHT = 400;

/** Facing left, standing on the origin. */
const BODY =
  'M-60-97l3-4 12-6 3-3 6-2 10-6-3 8-7 5q8 14 18 27l10 3q18 4 34 1 14 0 18 9l4 9-5-2q0 12-3 18l7 12-1 30h-5l1-7v-21l-12-12 1 12-5 28h-5l2-7 3-21-7-18q-16 4-33 1v20l2 25h-5v-7l-2-18-3-17-3 17V2h-5l1-7v-42q-9-10-10-22-4-10-6-23l-13-1z';
const ANTLERS =
  'M-42-109q3-12 15-18 10-7 9-22M-36-120q-6-5-5-14M-27-127q-5-7-3-16M-19-136q6-2 9-10M-45-107q-10-9-12-20-1-9 4-19M-50-112q-8 0-13-6M-57-127q-7-3-9-11M-56-124q6-5 7-12';
const KNOLL = 'M-330 90C-200 60-130 4-50 0H50C140 4 220 60 360 90z';

/** A stag on a knoll, against fog that sets it off from the trees, for the front of the forest scene. */
export function drawStag(seed: number, color: string, fog: string): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['stag', seed],
    colors: { color, fog },
    draw({ color, fog }) {
      const x = createRandom('stag', seed)(690, 760);
      return (
        radialGradient('f', [
          [0, fog, 0.92],
          [0.3, fog, 0.8],
          [0.65, fog, 0.28],
          [1, fog, 0],
        ]) +
        whole`<g fill="${color}" transform="translate(${x} 345)scale(.66)"><ellipse cy="-50" rx="560" ry="160" fill="url(#@f)"/><path d="${KNOLL}"/><path d="${BODY}"/><path fill="none" stroke="${color}" stroke-width="2.4" stroke-linecap="round" d="${ANTLERS}"/></g>`
      );
    },
  });
}
