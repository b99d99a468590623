import type { Tile } from './content.js';

/** A remainder that is never negative. */
export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Where the copy that covers the start of the view begins: above −period, and at most 0. */
export function wrapOffset(offset: number, period: number): number {
  return 0 - modulo(-offset, period);
}

/** How many copies of a period cover a view at every offset. */
export function copiesToCover(view: number, period: number): number {
  return Math.ceil(view / period) + 1;
}

/** The start of every tile, followed by the end of the last one, which is the period. */
export function tileEdges(sizes: readonly number[]): number[] {
  let edge = 0;
  return [0, ...sizes.map((size) => (edge += size))];
}

/** The edges of one period. With `mirror` that is the tiles and then their reflection. */
export function periodEdges(steps: readonly number[], mirror: boolean): number[] {
  return tileEdges(
    mirror ? [...steps, ...steps.map((_, index) => steps[steps.length - 1 - index]!)] : steps,
  );
}

export function isReflected(slot: number, count: number, mirror: boolean): boolean {
  return mirror && modulo(slot, 2 * count) >= count;
}

/** The index of the tile in a slot. */
export function tileInSlot(slot: number, count: number, mirror: boolean): number {
  return modulo(isReflected(slot, count, mirror) ? -1 - slot : slot, count);
}

/** Where each tile starts in a period, under a name that it keeps when others come and go. */
export function tileStarts(tiles: readonly Tile[], edges: readonly number[]): Map<unknown, number> {
  const counts = new Map<unknown, number>();
  return new Map(
    edges.slice(0, -1).map((start, slot) => {
      const tile = tiles[tileInSlot(slot, tiles.length, true)]!;
      const name = tile.src ?? (tile.node as { key?: string })?.key ?? !tile.space;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${counts.get(name)} ${name}`, start];
    }),
  );
}
