import { createArtwork, listColors, mapColors, type Artwork } from '../toolkit/artwork.js';
import { mix } from '../toolkit/color.js';
import { shapeGradient, tileGradient, times, whole, wrapped } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const WATER = 360;

interface WaterColors {
  /** The sky at the horizon, which the far water mirrors. */
  glow: string;
  deep: string;
  /** The city's lamps. */
  light: string;
}

/** A city with still water under it, which mirrors it and draws its lights out into columns. */
export function withHarbor(city: Artwork, seed: number, colors: WaterColors): Artwork {
  const { glow, deep, light } = colors;
  const { width, height: shore } = city;

  return createArtwork({
    width,
    height: shore + WATER,
    shape: ['harbor', seed, ...city.shape],
    colors: {
      buildings: listColors(city.colors),
      water: [0.3, 0.62, 0.88].map((depth) => mix(glow, deep, depth)),
      deep,
      light,
    },
    draw({ buildings, water, deep, light }) {
      const random = createRandom('harbor', seed);
      const columns = times(3, (index) => {
        const ripples = times(15, (row) => {
          const length = random(8, 34) + row * random(0, 1.5);
          return whole`M${random(-7, 7) - length / 2} ${4 + row * (8 + row * 0.5)}q${length / 2} ${5 + row / 5} ${length} 0z`;
        });
        return `<path id="@c${index}" d="${ripples.join('')}"/>`;
      });
      const lights = times(36, (index) => {
        const x = 40 + ((index + random()) * (width - 80)) / 36;
        return whole`<use href="#@c${index % 3}" transform="matrix(1 0 0 .${random(30, 99)} ${x} ${shore + 4})"/>`;
      });
      // Ripples in the water's own colour break up the mirror image.
      const ripples = times(56, () => {
        const depth = random(20, 250);
        const length = random(90, 260) + depth * 0.5;
        return wrapped(
          width,
          random(0, width),
          length,
          (x) => whole`M${x} ${shore + depth}q${length / 2} ${5 + depth / 28} ${length} 0z`,
        );
      });
      const sheet = (height: number) => `M-9 ${shore}H${width + 9}v${height}H-9z`;

      return (
        tileGradient('v', shore, shore + WATER, [
          [0, water[0]!],
          [0.5, water[1]!],
          [1, water[2]!],
        ]) +
        shapeGradient('l', [
          [0, light, 0.8],
          [1, light, 0],
        ]) +
        `<defs>${columns.join('')}</defs><g id="@y">${city.draw(mapColors(city.colors, (_, index) => buildings[index]!))}</g><path fill="url(#@v)" d="${sheet(WATER + 9)}"/>` +
        whole`<use href="#@y" opacity=".5" transform="matrix(1 0 0 -.6 0 ${shore * 1.6})"/>` +
        `<path fill="url(#@v)" d="${ripples.join('')}"/><g fill="url(#@l)">${lights.join('')}</g><path fill="${deep}" d="${sheet(5)}"/>`
      );
    },
  });
}
