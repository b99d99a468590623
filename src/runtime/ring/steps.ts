import type { Tile } from '../../model/content.js';
import { listAxis, tileOverscan, type LayerRules } from '../../model/layer-rules.js';
import type { Vector } from '../../model/vector.js';
import { toPixels } from '../window/css-pixels.js';

/** The length of a picture or of content along its ring. NaN where only layout can tell. `tileHeight` is `tileSize` in pixels. */
function tileLength(tile: Tile, rules: LayerRules, pane: Vector, tileHeight: number): number {
  const axis = listAxis(rules);
  const { width = NaN, height = NaN } = tile;
  const own = axis === 'x' ? width : height;
  if (!tile.isPicture) return own;
  if (rules.tileSize === 'natural') return own * tileOverscan(rules);
  if (rules.tileSize !== 'fit') return (own * tileHeight) / height;
  return axis === 'x' ? (width * pane.y) / height : (height * pane.x) / width;
}

/** The length of each tile along a ring, and the room that it takes with the gap after it. 0 where that is not known. */
export function stepsInPixels(
  beside: Element,
  tiles: readonly Tile[],
  rules: LayerRules,
  space: string | undefined,
  pane: Vector,
  sceneWidth: number,
): { gap: number; lengths: number[]; steps: number[] } {
  const { tileSize } = rules;
  const gap = toPixels(beside, space, sceneWidth);
  const scale = tileSize.includes('%') ? 1 : tileOverscan(rules);
  const tileHeight = /^(fit|natural)$/.test(tileSize)
    ? 0
    : toPixels(beside, tileSize, pane.y) * scale;
  const lengths = tiles.map((tile) =>
    tile.space
      ? toPixels(beside, tile.space, sceneWidth)
      : tileLength(tile, rules, pane, tileHeight) || 0,
  );
  return {
    gap,
    lengths,
    steps: lengths.map((length, index) => length + (tiles[index]!.space ? 0 : gap)),
  };
}
