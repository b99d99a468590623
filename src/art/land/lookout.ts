import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { radialGradient, whole } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const WIDTH = 4800;
const HEIGHT = 400;

/** A lookout's hut with its lamp lit. Its legs reach the tile's foot, for a forest to hide. */
export function drawLookout(seed: number, color: string, light: string): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['lookout', seed],
    colors: { color, light },
    draw({ color, light }) {
      const x = createRandom('lookout', seed)(1330, 1480);
      return (
        radialGradient('g', [
          [0, light, 0.5],
          [1, light, 0],
        ]) +
        whole`<g transform="translate(${x} 84)"><circle cy="-24" r="58" fill="url(#@g)"/>` +
        `<path fill="${color}" d="M-25 0v-38h-13L-1-57v-15h2v15l37 19H25V0h14v5h-78V0z"/><path fill="${light}" d="M-20-33h11v15h-11zM-6-33H6v15H-6zM9-33h11v15H9z"/>` +
        `<g fill="none" stroke="${color}"><path stroke-width="4" d="M-21 0-62 320M21 0 62 320"/>` +
        '<path stroke-width="2" d="M-38 0v-13h76V0M-22 4 27 46h-54L22 4M-27 46 33 96h-66L27 46M-33 96l74 60h-82L33 96M-41 156l91 70H-50l91-70"/></g></g>'
      );
    },
  });
}
