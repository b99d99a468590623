import { modulo } from './ring.js';
import { periodOf, slotAt, slotStart } from './slots.js';

/** Pixels a point must go back past a tile's start to leave it, so that jitter does not flicker. */
const GRIP = 0.75;
/** Rounding must not keep a point that is exactly on a boundary in the tile before. */
const EPSILON = 1e-3;

/** How far into a tile a position is, measured from the start of the nearest copy behind it. */
function depthInTile(edges: readonly number[], tile: number, position: number): number {
  return modulo(position + EPSILON - edges[tile]! + GRIP, periodOf(edges)) - GRIP;
}

function tileSize(edges: readonly number[], tile: number): number {
  return slotStart(edges, tile + 1) - edges[tile]!;
}

/** The tile under a position on a ring, given the tile it was on. */
export function tileUnder(edges: readonly number[], position: number, previous?: number): number {
  const count = edges.length - 1;
  const stays =
    previous !== undefined &&
    previous < count &&
    depthInTile(edges, previous, position) < tileSize(edges, previous);
  return stays ? previous : modulo(slotAt(edges, position + EPSILON), count);
}

/** Seconds until a position that moves steadily leaves its tile. */
export function secondsInTile(
  edges: readonly number[],
  tile: number,
  position: number,
  speed: number,
): number {
  const depth = depthInTile(edges, tile, position);
  const distance = speed > 0 ? tileSize(edges, tile) - depth : depth + GRIP;
  return speed ? distance / Math.abs(speed) : Infinity;
}
