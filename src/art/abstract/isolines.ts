import { times, type Point } from '../toolkit/markup.js';
import type { Size } from '../toolkit/scatter.js';

export type HeightField = (x: number, y: number) => number;

/** Cells past each edge of the tile, so that a line bends alike on both sides of the wrap. */
const MARGIN = 4;

/** Path data for a smooth loop that the points pull on, in relative steps. */
function smoothLoop(points: readonly Point[]): string {
  const at = (index: number) => points[index % points.length]!;
  const half = (from: number, to: number) =>
    `${(at(to)[0] - at(from)[0]) / 2} ${(at(to)[1] - at(from)[1]) / 2}`;
  // Halves of whole numbers are exact, so each t finds the next point as its control.
  const steps = times(points.length - 1, (index) => half(index + 1, index + 3));
  const start = `M${(at(0)[0] + at(1)[0]) / 2} ${(at(0)[1] + at(1)[1]) / 2}`;
  return `${start}q${half(0, 1)} ${half(0, 2)}t${steps.join(' ')}z`.replaceAll(' -', '-');
}

/**
 * Marching squares over a periodic field. It gives, for any level, the path data of the closed
 * loops around the ground above that level.
 */
export function traceIsolines(
  field: HeightField,
  tile: Size,
  cell: number,
): (level: number) => string {
  const columns = tile.width / cell + 2 * MARGIN + 1;
  const rows = tile.height / cell + 2 * MARGIN + 1;
  const placeOf = (corner: number): Point => [
    ((corner % columns) - MARGIN) * cell,
    (Math.floor(corner / columns) - MARGIN) * cell,
  ];
  // The rim lies below every level, which closes every line outside the tile.
  const heights = times(columns * rows, (corner) => {
    const isRim = (corner + 1) % columns < 2 || corner < columns || corner >= columns * (rows - 1);
    return isRim ? -9 : field(...placeOf(corner));
  });

  /** An edge is twice its first corner, plus 1 if it runs down from there. */
  const endsOf = (edge: number) => [edge >> 1, (edge >> 1) + (edge % 2 ? columns : 1)] as const;

  function crossing(edge: number, level: number): Point[] {
    const [from, to] = endsOf(edge);
    const [x, y] = placeOf(from);
    const [dx, dy] = edge % 2 ? [0, cell] : [cell, 0];
    if (Math.min(heights[from]!, heights[to]!) === -9) return [[x, y]];
    let share = 0.5;
    for (let step = 0.25; step > 0.004; step /= 2) {
      const isLikeStart = field(x + dx * share, y + dy * share) > level === heights[from]! > level;
      share += isLikeStart ? step : -step;
    }
    const [atX, atY] = [x + Math.round(dx * share), y + Math.round(dy * share)];
    // A glancing crossing lies close to another one, and the pair would make a kink.
    const slope = (aside: number, down: number) =>
      Math.abs(field(atX + aside, atY + down) - field(atX - aside, atY - down));
    return slope(dx / cell, dy / cell) >= slope(dy / cell, dx / cell) ? [[atX, atY]] : [];
  }

  return (level) => {
    // Each line keeps the high ground to one side, so every edge that it crosses has one next edge.
    const next = new Map<number, number>();
    for (let corner = 0; corner < columns * (rows - 1) - 1; corner++) {
      const around = [corner, corner + 1, corner + columns + 1, corner + columns];
      const edges = [2 * corner, 2 * corner + 3, 2 * (corner + columns), 2 * corner + 1];
      const isHigh = (side: number) => heights[around[side % 4]!]! > level;
      for (let side = 0; side < 4; side++) {
        if (isHigh(side) || !isHigh(side + 1)) continue;
        let exit = side + 1;
        while (isHigh(exit + 1)) exit++;
        next.set(edges[side]!, edges[exit % 4]!);
      }
    }
    let path = '';
    for (const start of next.keys()) {
      const loop: Point[] = [];
      for (let edge = start; next.has(edge);) {
        loop.push(...crossing(edge, level));
        const following = next.get(edge)!;
        next.delete(edge);
        edge = following;
      }
      if (loop.length > 3) path += smoothLoop(loop);
    }
    return path;
  };
}
