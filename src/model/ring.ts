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

export function periodOf(edges: readonly number[]): number {
  return edges[edges.length - 1] ?? 0;
}

/**
 * A slot is a place in the endless row of tiles: with 4 tiles, slot 5 holds tile 1 of the second
 * copy, and slot −1 the last tile of the copy before the first.
 */
export function slotStart(edges: readonly number[], slot: number): number {
  const count = edges.length - 1;
  return Math.floor(slot / count) * edges[count]! + edges[modulo(slot, count)]!;
}

export function slotAt(edges: readonly number[], position: number): number {
  const count = edges.length - 1;
  const copy = Math.floor(position / edges[count]!);
  // One copy of slack each way, as the division can round across a boundary.
  let low = (copy - 1) * count;
  let high = (copy + 2) * count;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (slotStart(edges, middle) <= position) low = middle;
    else high = middle;
  }
  return low;
}

/** The slots of a long ring that are mounted, and the span of phases for which they are enough. */
export interface SlotRun {
  first: number;
  last: number;
  from: number;
  to: number;
}

/**
 * The slots near a view that starts at `phase`. They change once in half a view, and reach half a
 * view further each way, so the compositor has tiles to show while the main thread is late.
 */
export function runNear(edges: readonly number[], phase: number, view: number): SlotRun {
  const page = view / 2;
  const from = Math.floor(phase / page) * page;
  const to = from + page;
  return { first: slotAt(edges, from - page), last: slotAt(edges, to + view + page), from, to };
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
