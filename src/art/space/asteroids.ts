import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { flowingCurve, sine } from '../toolkit/curve.js';
import { placesOnTile, polygon, times, type Point } from '../toolkit/markup.js';
import { createRandom, type Random } from '../toolkit/random.js';
import { stamps, stampShape } from '../toolkit/scatter.js';

const WIDTH = 4200;
const HEIGHT = 300;
const CORNERS = 9;

/** How many rocks there are of each scale. */
const SIZES = [
  [70, 0.04],
  [36, 0.08],
  [16, 0.16],
  [9, 0.3],
  [5, 0.55],
] as const;

/** A faceted rock within 100 of the origin. Its faces are lighter the more they face the upper left. */
function rock(random: Random, lit: string, dark: string): string {
  const turns = times(CORNERS, (corner) => (corner + random(-0.3, 0.3)) / CORNERS);
  const rim = turns.map((turn): Point => {
    const radius = random(72, 100);
    return [radius * sine(turn + 0.25), radius * sine(turn) * 0.85];
  });
  const inner = rim.map(([x, y]): Point => [x * random(0.35, 0.6) - 6, y * random(0.35, 0.6) - 8]);
  const face = (points: Point[], light: number) =>
    `<path fill="${lit}" opacity=".${Math.round(10 + light * 70)}" d="${polygon(points)}"/>`;
  const faces = turns.map((turn, corner) => {
    const next = (corner + 1) % CORNERS;
    const light = sine(turn - 0.32);
    return light > -0.2
      ? face([rim[corner]!, rim[next]!, inner[next]!, inner[corner]!], Math.max(0, light))
      : '';
  });
  return `<path fill="${dark}" d="${polygon(rim)}"/>${face(inner, 0.2)}${faces.join('')}`;
}

/** A loose belt of rocks, for the front of the space scene. */
export function drawAsteroids(seed: number, lit: string, dark: string): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['asteroids', seed],
    colors: { lit, dark },
    draw({ lit, dark }) {
      const random = createRandom('asteroids', seed);
      const course = flowingCurve(random, WIDTH, [3, 4]);
      const belts = SIZES.map(([count, scale], size) => {
        const places = times(count, (index) => {
          const x = ((index + random()) * WIDTH) / count;
          const y = 165 + 35 * course(x) + random(-1, 1) * (95 - scale * 100);
          return placesOnTile(WIDTH, x, scale * 100).map((at): Point => [at, y]);
        });
        return stamps(`r${size % 3}`, places.flat(), scale);
      });
      return (
        times(3, (index) => stampShape(`r${index}`, rock(random, lit, dark))).join('') +
        belts.join('')
      );
    },
  });
}
