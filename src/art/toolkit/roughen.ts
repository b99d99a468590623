import type { Point } from './markup.js';
import type { Random } from './random.js';

/** Breaks each segment at a nudged point, over and over, until none is longer than the grain. */
export function roughen(
  random: Random,
  line: readonly Point[],
  amount: number,
  grainAt: (y: number) => number,
): Point[] {
  const rough: Point[] = [line[0]!];
  const split = (from: Point, to: Point) => {
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    const grain = grainAt(to[1]);
    if (dx * dx + dy * dy < grain * grain) return void rough.push(to);
    const along = random(0.35, 0.65);
    const aside = random(-amount, amount);
    const middle: Point = [from[0] + dx * along - dy * aside, from[1] + dy * along + dx * aside];
    split(from, middle);
    split(middle, to);
  };
  line.slice(1).forEach((point, index) => split(line[index]!, point));
  return rough;
}
