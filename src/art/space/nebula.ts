import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { flowingCurve } from '../toolkit/curve.js';
import { placesOnTile, radialGradient, softStops, times, type Point } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';
import { stamps, stampShape } from '../toolkit/scatter.js';

const WIDTH = 3600;
const HEIGHT = 1000;

type NebulaColors = Record<'veil' | 'gas' | 'core' | 'dust' | 'stars', string>;

/** A winding river of gas: wide veils, brighter knots, a lane of dark dust and a haze of stars. */
export function drawNebula(seed: number, colors: NebulaColors): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['nebula', seed],
    colors,
    draw({ veil, gas, core, dust, stars }) {
      const random = createRandom('nebula', seed);
      const course = flowingCurve(random, WIDTH, [2, 3]);
      const eddies = flowingCurve(random, WIDTH, [7, 11, 19]);
      const along = (count: number, spread: number, reach: number, lane = 0) =>
        times(count, (index) => {
          const x = ((index + random(-1, 2)) * WIDTH) / count;
          const y =
            690 +
            130 * course(x) +
            50 * eddies(x + lane * 9) +
            lane +
            (random() - random()) * spread;
          return placesOnTile(WIDTH, x, reach).map((at): Point => [at, y]);
        }).flat();
      const puffs = (id: string, color: string, strength: number, depth = 80) =>
        radialGradient(`${id}g`, softStops(color, strength)) +
        stampShape(
          id,
          `<ellipse rx="120" ry="${depth}" fill="url(#@${id}g)" transform="rotate(-24)"/>`,
        );
      const cloud = (id: string, count: number, spread: number, scale: number, lane?: number) =>
        stamps(id, along(count, spread, 120 * scale, lane), scale);
      return (
        puffs('v', veil, 0.42) +
        puffs('g', gas, 0.3) +
        puffs('c', core, 0.2) +
        puffs('d', dust, 0.13, 44) +
        stampShape('s', `<circle r=".8" fill="${stars}" opacity=".6"/>`) +
        cloud('v', 16, 330, 5.5) +
        cloud('g', 24, 150, 2.8) +
        cloud('g', 36, 150, 1.4) +
        cloud('c', 30, 60, 1.7) +
        cloud('c', 50, 70, 0.8) +
        cloud('d', 70, 36, 1.5, 60) +
        cloud('d', 130, 30, 0.75, 25) +
        cloud('s', 420, 260, 0.9)
      );
    },
  });
}
