import type { LayerRules } from './layer-rules.js';
import { modulo, tileEdges } from './ring.js';
import type { Tile } from './content.js';
import { crossAxis, type Axis, type Vector } from './vector.js';

/** The lengths, in pixels, that the sizes of a ring's tiles follow from. */
export interface RingMeasures {
  /** The box with its room for overscan, sway and scroll. */
  frame: Vector;
  /** `tileSize`, where that is a length, times the overscan. */
  tileHeight: number;
  gap: number;
  sceneWidth: number;
}

/** The axis along which a layer's tiles follow each other. */
export function listAxis({ x, y }: LayerRules): Axis {
  return y.repeats && !x.repeats ? 'y' : 'x';
}

/** Overscan makes a ring's tiles larger, across the ring. */
export function tileOverscan(rules: LayerRules): number {
  return rules[crossAxis(listAxis(rules))].overscan;
}

/** A tile's length along the ring, without the layer's gap. NaN where only layout can tell. */
export function tileLength(tile: Tile, rules: LayerRules, measures: RingMeasures): number {
  const axis = listAxis(rules);
  if (tile.space) {
    const [, amount, unit] = /^([\d.]+)(px|%)$/.exec(tile.space) ?? [];
    return Number(amount) * (unit === '%' ? measures.sceneWidth / 100 : 1);
  }
  const { width = NaN, height = NaN } = tile;
  const own = axis === 'x' ? width : height;
  if (!tile.isPicture) return own;
  if (rules.tileSize === 'natural') return own * tileOverscan(rules);
  if (rules.tileSize !== 'fit') return (own * measures.tileHeight) / height;
  return axis === 'x' ? (width * measures.frame.y) / height : (height * measures.frame.x) / width;
}

/** The room each tile takes along the ring, with the layer's gap after it. */
export function tileSteps(
  tiles: readonly Tile[],
  rules: LayerRules,
  measures: RingMeasures,
): number[] {
  return tiles.map((tile) => tileLength(tile, rules, measures) + (tile.space ? 0 : measures.gap));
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
      const name = tile.src ?? (tile as { node?: { key?: string } }).node?.key ?? tile.kind;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${counts.get(name)} ${name}`, start];
    }),
  );
}
