import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { areaUnder, flowingCurve, lineAlong, sine, type Curve } from '../toolkit/curve.js';
import { ratio, stops, times, whole, type GradientStop } from '../toolkit/markup.js';
import { createRandom } from '../toolkit/random.js';

const WIDTH = 3600;
const HEIGHT = 500;
const STEP = 150;
const THREADS = 22;

/** A gradient over half the tile, through the colours and back to the first. It leans by `skew` degrees. */
function alongTile(id: string, colors: readonly string[], shift: number, skew: number): string {
  const list = times(colors.length + 1, (index): GradientStop => [
    index / colors.length,
    colors[index % colors.length]!,
  ]);
  return `<linearGradient id="@${id}" gradientUnits="userSpaceOnUse" x1="${shift}" x2="${WIDTH / 2 + shift}" gradientTransform="skewX(${skew})" spreadMethod="repeat">${stops(list)}</linearGradient>`;
}

/** Sheer folds that cross each other, and a ribbon of fine threads that twists along them. */
export function drawSilk(seed: number, colors: readonly string[], thread: string): Artwork {
  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['silk', seed, colors.length],
    colors: { colors, thread },
    draw({ colors, thread }) {
      const random = createRandom('silk', seed);
      const swell = flowingCurve(random, WIDTH, [2, 3]);
      const hems = times(3, (fold): Curve => {
        const own = flowingCurve(random, WIDTH, [3, 4 + (fold % 2)]);
        return (x) => 205 + fold * 70 + 80 * swell(x) + 105 * own(x);
      });
      const start = Math.round(random(0, WIDTH));
      const folds = hems.map((hem, fold) => {
        // Shifted only a little, as far colours would mix to grey.
        return (
          alongTile(`f${fold}`, colors, start + fold * 230, -68 + fold * 6) +
          `<path fill="url(#@f${fold})" fill-opacity="${ratio(0.3 + fold * 0.12)}" stroke="${thread}" stroke-opacity=".22" d="${areaUnder(hem, WIDTH, HEIGHT, STEP)}"/>`
        );
      });
      const phase = random();
      const threads = times(THREADS, (index) => {
        const share = index / (THREADS - 1);
        const line: Curve = (x) =>
          hems[0]!(x) * (1 - share) +
          hems[1]!(x) * share +
          60 * sine(share / 2) * sine((x * 3) / WIDTH + phase + share / 2);
        // Drawn four times too tall, as whole numbers would space the threads unevenly.
        return whole`<path stroke-opacity="${ratio(0.34 - 0.26 * share)}" d="${lineAlong((x) => line(x) * 4, WIDTH, STEP)}"/>`;
      });
      return `${folds.join('')}<g fill="none" stroke="${thread}" stroke-width="3" transform="scale(1 .25)">${threads.join('')}</g>`;
    },
  });
}
