/** Finds tiles in the endless row of a ring. */
import { modulo } from './ring.js';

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
