import { polygon, ratio, times, whole, type Point } from './markup.js';
import { randomInteger, type Random } from './random.js';

/** A conifer's height before it is scaled: tall, so that whole numbers keep its detail. */
const TREE_HEIGHT = 400;
const SHAPES = 5;

/** One side of a tree from the tip down: boughs that sag, each longer than the one above. */
function boughs(random: Random, side: number, spread: number, tiers: number): Point[] {
  const gap = 345 / tiers;
  const ragged = tiers > 10;
  return times(tiers, (tier): Point[] => {
    const down = (tier + random(0.75, 1.25)) / tiers;
    const y = -388 + down * 345;
    const reach = (4 + spread * down) * random(0.72, 1.15) * side;
    const tip: Point = [reach, y + gap * random(0, 0.3)];
    const armpit: Point = [reach * random(0.25, 0.45), y + gap * 0.05];
    if (!ragged || tier < 3) return [tip, armpit];
    return [
      [reach * 0.68, y - gap * 0.2],
      tip,
      [reach * 0.74, y + gap * 0.25],
      [reach * 0.76, y + gap * 0.55],
      armpit,
    ];
  }).flat();
}

/** The shapes that `conifer` refers to. Trees drawn large need more `tiers` of boughs. */
export function coniferShapes(random: Random, tiers: number): string {
  const shapes = times(SHAPES, (index) => {
    const spread = random(76, 108) + (tiers < 10 ? 16 : 0);
    const outline: Point[] = [
      [random(-2, 2), -TREE_HEIGHT],
      ...boughs(random, 1, spread, tiers),
      [5, -36],
      [7, 30],
      [-7, 30],
      [-5, -36],
      ...boughs(random, -1, spread, tiers).reverse(),
    ];
    return `<path id="@t${index}" d="${polygon(outline)}"/>`;
  });
  return `<defs>${shapes.join('')}</defs>`;
}

/** Picks a tree `height` tall that stands on `y`, and returns a way to draw it at any x. */
export function conifer(random: Random, y: number, height: number): (x: number) => string {
  const shape = randomInteger(random, 0, SHAPES - 1);
  const scale = ratio(height / TREE_HEIGHT);
  return (x) => whole`<use href="#@t${shape}" transform="translate(${x} ${y})scale(${scale})"/>`;
}
