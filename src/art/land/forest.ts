import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { mix } from '../toolkit/color.js';
import { drawConifers, statureOf, type Tree } from './conifer.js';
import { areaUnder, asDrawn, rollingCurve, type Curve } from '../toolkit/curve.js';
import {
  placesOnTile,
  polygon,
  tileGradient,
  times,
  whole,
  type Point,
} from '../toolkit/markup.js';
import { colorOr, fractionOr } from '../toolkit/options.js';
import { createRandom, type Random } from '../toolkit/random.js';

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

const WIDTH = 4800;
const HEIGHT = 400;
const STEP = 120;

/** Trees stand on a grid too fine to see, because fewer distinct steps compress better. */
const onGrid = (value: number) => Math.round(value / 4) * 4;

/** A young tree between each two whose boughs meet, to stop the chinks of light under them. */
function undergrowth(trees: readonly Tree[], tallest: number): Tree[] {
  const row = [...trees].sort((a, b) => a.x - b.x);
  return row.slice(1).flatMap((right, index) => {
    const left = row[index]!;
    const gap = (right.x - left.x) / tallest;
    const reach = 0.24 * (statureOf(left.growth) + statureOf(right.growth));
    if (gap > reach || gap < reach * 0.4) return [];
    return { x: (left.x + right.x) / 2, y: Math.max(left.y, right.y), growth: 0.1 };
  });
}

/** Tufts along the ground, for a forest near enough to show them. */
function grass(random: Random, ground: Curve): string {
  const blades = times(9, (index) => {
    const height = random(7, 17);
    const lean = random(-6, 8);
    return whole`M${index * 4 - 18} 5q0 ${-height * 0.7} ${lean} ${-height}q${3 - lean} ${height * 0.5} ${4 - lean} ${height}`;
  });
  const tufts = times(110, (index) => {
    const x = ((index + random(-1, 1)) * WIDTH) / 110;
    const y = ground(x) + random(0, 6);
    return placesOnTile(WIDTH, x, 30).map((at): Point => [at, y]);
  });
  return `<marker id="@u" overflow="visible"><path d="${blades.join('')}"/></marker><path fill="none" marker-mid="url(#@u)" d="${polygon([[0, 0], ...tufts.flat()])}"/>`;
}

export function drawForest(options: ForestOptions = {}): Artwork {
  const color = colorOr(options.color, '#123c40');
  const haze = colorOr(options.haze, mix(color, '#6fc4ae', 0.25));
  const density = fractionOr(options.density, 0.7);
  const treeSize = fractionOr(options.treeSize, 0.5);

  const isPlain = haze === color;

  return createArtwork({
    width: WIDTH,
    height: HEIGHT,
    shape: ['forest', options.seed, density, treeSize, isPlain],
    colors: { color, haze },
    draw({ color, haze }) {
      const random = createRandom('forest', options.seed);
      const tallest = 44 + 296 * treeSize;
      const relief = 74 - 52 * treeSize;
      const slopes = rollingCurve(random, WIDTH, 5);
      const bumps = rollingCurve(random, WIDTH, 11);
      const contour: Curve = (x) => tallest + 2 + relief * (1 + 0.78 * slopes(x) + 0.22 * bumps(x));
      const ground = asDrawn(contour, WIDTH, STEP);

      // A stand begins at the left edge, where it frames the view on a screen of any width.
      const stands = rollingCurve(random, WIDTH, Math.round(8 - treeSize * 4), 40);
      const trees: Tree[] = [];
      for (let x = 0; x < WIDTH; x += onGrid(tallest * random(0.05, 0.2) + 2)) {
        // Trees are tallest in the heart of a stand, and dwindle towards a clearing.
        const vigour = Math.min(1, stands(x) + density * 1.9 - 0.45);
        // Only a thin forest has bare clearings; in a thick one they are grown over with saplings.
        if (random() > Math.max(0.25 + vigour * 2, density * 3 - 1.1)) continue;
        const growth = Math.max(0, 0.45 + 0.55 * vigour) * random(0.25, 1);
        const y = onGrid(ground(x) + tallest * statureOf(growth) * (0.2 - 0.12 * treeSize) + 4);
        for (const at of placesOnTile(WIDTH, x, tallest * 0.4)) trees.push({ x: at, y, growth });
      }
      if (treeSize > 0.7) trees.push(...undergrowth(trees, tallest));
      const shapes =
        `<path d="${areaUnder(contour, WIDTH, HEIGHT, STEP)}"/>` +
        drawConifers(trees, tallest) +
        (treeSize > 0.7 ? grass(random, ground) : '');

      // A gradient would be scaled with each tree, so the trees mask one gradient instead.
      const markup = isPlain
        ? `<g fill="${color}">${shapes}</g>`
        : tileGradient(
            'g',
            tallest * 0.6 + relief * 0.5,
            Math.min(HEIGHT, tallest + relief * 2 + 90),
            [
              [0, color],
              [1, haze],
            ],
          ) +
          `<mask id="@m"><g fill="#fff">${shapes}</g></mask><path fill="url(#@g)" mask="url(#@m)" d="M-9 0H${WIDTH + 9}V${HEIGHT + 9}H-9z"/>`;
      return markup;
    },
  });
}
