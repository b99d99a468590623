import type { Artwork } from './artwork.js';
import { mix } from './color.js';
import { conifer, coniferShapes } from './conifer.js';
import { areaUnder, rollingCurve, type Curve } from './curve.js';
import { tileGradient, times, whole, wrapped } from './markup.js';
import { colorOr, fractionOr } from './options.js';
import { createRandom, type Random } from './random.js';

export interface ForestOptions {
  /** Any number. The same seed always gives the same forest. Default 1. */
  seed?: number;
  /** The trees: any CSS colour. Default a deep green. */
  color?: string;
  /** The mist at their feet; give `color` again for a plain silhouette. Default: `color`, paled. */
  haze?: string;
  /** From 0 (lone stands and clearings) to 1 (unbroken). Default 0.7. */
  density?: number;
  /** From 0 (small trees on a far ridge) to 1 (trees nearly as tall as the box). Default 0.5. */
  treeSize?: number;
}

const HEIGHT = 400;

/** Tufts along the ground, for a forest near enough to show them. */
function grass(random: Random, ground: Curve, width: number): string {
  const blades = times(9, (index) => {
    const height = random(7, 17);
    const lean = random(-6, 8);
    return whole`M${index * 4 - 18} 5q0 ${-height * 0.7} ${lean} ${-height}q${3 - lean} ${height * 0.5} ${4 - lean} ${height}`;
  });
  const tufts = times(Math.round(width / 45), () => {
    const x = random(0, width);
    const y = ground(x) + random(0, 4);
    return wrapped(width, x, 30, (at) => whole`<use href="#@u" x="${at}" y="${y}"/>`);
  });
  return `<defs><path id="@u" d="${blades.join('')}"/></defs>${tufts.join('')}`;
}

export function drawForest(options: ForestOptions = {}): Artwork {
  const random = createRandom('forest', options.seed);
  const color = colorOr(options.color, '#1f4a4a');
  const haze = colorOr(options.haze, mix(color, '#dcece6', 0.35));
  const density = fractionOr(options.density, 0.7);
  const treeSize = fractionOr(options.treeSize, 0.5);

  // Small trees come by the hundred, so their tile is shorter.
  const width = 2400 + Math.round(treeSize * 4) * 400;
  const tallest = 44 + 286 * treeSize;
  const relief = 72 - 48 * treeSize;
  const slopes = rollingCurve(random, width, 3);
  const bumps = rollingCurve(random, width, 7);
  const stands = rollingCurve(random, width, 6);
  const ground = (x: number) => tallest + 4 + relief * (1 + 0.78 * slopes(x) + 0.22 * bumps(x));

  let shapes = `<path d="${areaUnder(ground, width, HEIGHT, 80)}"/>`;
  for (let x = 0; x < width; x += tallest * random(0.05, 0.19) + 2) {
    // Trees are tallest in the heart of a stand and thin out towards a clearing.
    const vigour = Math.min(1, stands(x) * 0.8 + density * 1.7 - 0.45);
    if (random() > 0.1 + vigour * 2) continue;
    const luck = random();
    const height = tallest * (0.62 + 0.38 * Math.max(vigour, -0.5)) * (0.5 + 0.55 * luck * luck);
    const tree = conifer(random, ground(x) + height * (0.2 - 0.13 * treeSize) + 2, height);
    shapes += wrapped(width, x, height * 0.3, tree);
  }

  if (treeSize > 0.7) shapes += grass(random, ground, width);

  const trees = coniferShapes(random, Math.round(6 + treeSize * 13));
  if (haze === color)
    return { width, height: HEIGHT, markup: `${trees}<g fill="${color}">${shapes}</g>` };
  // A gradient would be scaled with each tree, so the trees mask one gradient instead.
  return {
    width,
    height: HEIGHT,
    markup:
      trees +
      tileGradient(
        'g',
        tallest * 0.5 + relief * 0.5,
        Math.min(HEIGHT, tallest + relief * 2 + 110),
        [
          [0, color],
          [1, haze],
        ],
      ) +
      `<mask id="@m"><g fill="#fff">${shapes}</g></mask><path fill="url(#@g)" mask="url(#@m)" d="M-9 0H${width + 9}V${HEIGHT + 9}H-9z"/>`,
  };
}
