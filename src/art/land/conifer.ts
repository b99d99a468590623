import { polygon, ratio, times, type Point } from '../toolkit/markup.js';
import { createRandom, type Random } from '../toolkit/random.js';

/** A conifer's height before it is scaled: tall, so that whole numbers keep its detail. */
const TREE_HEIGHT = 400;
const SHAPES = 3;

export interface Tree {
  x: number;
  y: number;
  /** From 0 (a sapling) to 1 (the tallest). */
  growth: number;
}

/** One side of a tree from the tip down: boughs that sag, each longer than the one above. */
function boughs(random: Random, side: number, spread: number, isNear: boolean): Point[] {
  const tiers = isNear ? 19 : 7;
  return times(tiers, (tier): Point[] => {
    // The young boughs near the tip are finer and closer together.
    const order = (tier + random(0.7, 1.3)) / tiers;
    const down = order * (0.55 + 0.45 * order);
    const gap = ((0.55 + 0.9 * order) * 345) / tiers;
    const y = -390 + down * 345;
    const reach = (5 + spread * down) * random(0.7, 1.15) * side;
    const tip: Point = [reach, y + gap * random(0, 0.4)];
    const armpit: Point = [reach * (0.22 + down * down * 0.45), y + gap * 0.1];
    if (!isNear || tier < 6) return [tip, armpit];
    // An older bough lifts at its end, and needles hang from it.
    const needles: Point[] = [
      [reach * 0.8, y + gap * 0.55],
      [reach * 0.68, y + gap * 0.4],
      [reach * 0.6, y + gap * 0.7],
    ];
    return [[reach * 0.7, y - gap * 0.05], tip, ...needles, armpit];
  }).flat();
}

function outline(random: Random, isNear: boolean): string {
  const spread = isNear ? random(84, 104) : random(100, 126);
  return polygon([
    [random(-2, 2), -TREE_HEIGHT],
    ...boughs(random, 1, spread, isNear),
    // A skirt down to the ground, so that no light shows under a stand.
    [spread, 30],
    [-spread, 30],
    ...boughs(random, -1, spread, isNear).reverse(),
  ]);
}

/** The share of the tallest tree's height that a tree has. */
export function statureOf(growth: number): number {
  return 0.3 + 0.7 * growth;
}

const markers = new Map<boolean, string>();

/** Every forest has the same shapes, so that they are drawn once and gzip stores them once. */
function markersFor(isNear: boolean): string {
  if (!markers.has(isNear)) {
    const random = createRandom('conifer');
    const marker = (index: number) =>
      `<marker id="@t${index}" overflow="visible"><path d="${outline(random, isNear)}"/></marker>`;
    markers.set(isNear, times(SHAPES, marker).join(''));
  }
  return markers.get(isNear)!;
}

/**
 * Draws trees as markers on a few invisible paths, one path to a size. Hundreds of trees then cost
 * a dozen elements, and about two bytes each.
 */
export function drawConifers(trees: readonly Tree[], tallest: number): string {
  const isNear = tallest > 120;
  const largest = isNear ? 8 : 4;
  const sizes = times(largest + 1, (): Point[] => [[0, 0]]);
  for (const { x, y, growth } of trees) sizes[Math.round(growth * largest)]!.push([x, y]);
  const paths = sizes.map((places, size) => {
    if (places.length === 1) return '';
    // A marker is scaled by the stroke width, and left off the path's first and last points.
    const scale = ratio((tallest * statureOf(size / largest)) / TREE_HEIGHT);
    return `<path marker-mid="url(#@t${size % SHAPES})" stroke-width="${scale}" d="${polygon(places)}"/>`;
  });
  return `${markersFor(isNear)}<g fill="none">${paths.join('')}</g>`;
}
