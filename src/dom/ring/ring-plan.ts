import type { ReactNode } from 'react';
import { alignAcross } from '../../core/alignment.js';
import { isPlane, type LayerRules } from '../../core/layer-rules.js';
import { listAxis, tileLength, tileSteps, type RingMeasures } from '../../core/tile-layout.js';
import { isPicture, type ImageTile, type Tile } from '../../core/tiles.js';
import { readSize } from '../../core/values.js';
import { perAxis, type Axis, type Vector } from '../../core/vector.js';
import type { RendererLayerProps } from '../../react/layer-props.js';

/** A ring of more tiles than this, all of known size, mounts only those near the view. */
const LONG_RING = 48;
/** The most tiles in the server's HTML, and the view it draws for. */
const SERVER_TILES = 64;
const SERVER_VIEW: Vector = { x: 5120, y: 2160 };

/** How a ring is built, as far as its props tell. */
export interface RingPlan {
  rules: LayerRules;
  /** The axis along which the tiles follow each other. */
  axis: Axis;
  tiles: readonly Tile<ReactNode>[];
  /** The ring is made of the layer's children. */
  isChildren: boolean;
  /** Children that ride on every copy of the tiles. */
  overlay: ReactNode;
  hasContent: boolean;
  gap?: string;
  mirror: boolean;
  /** Where the tiles sit across the ring: 0, 0.5 or 1. */
  across: number;
  /** One plain image, which CSS repeats by itself at any size, before hydration too. */
  wallpaper?: ImageTile;
  isLong: boolean;
}

/** Errs toward small tiles, as a copy too many is only clipped. */
function guessMeasures(rules: LayerRules): RingMeasures {
  const pixels = (length?: string): number => (length?.endsWith('px') && parseFloat(length)) || 160;
  const frame = perAxis((axis) => pixels(rules[axis].size));
  return { frame, tileHeight: pixels(rules.tileSize), gap: 0, sceneWidth: SERVER_VIEW.x };
}

export function planRing(layer: RendererLayerProps, rules: LayerRules): RingPlan {
  const { art, children, srcSet, crossOrigin } = layer;
  const axis = listAxis(rules);
  const isChildren = !art.tiles.length && children != null;
  const tiles = isChildren ? [{ kind: 'content' as const, content: children }] : art.tiles;
  const overlay = isChildren ? undefined : children;
  const gap = readSize(layer.gap);
  const mirror = !!layer.mirror && tiles.some(isPicture);
  const [first] = tiles;
  const isPlain = !gap && !mirror && !srcSet && crossOrigin === undefined && overlay == null;
  const measures = guessMeasures(rules);
  return {
    rules,
    axis,
    tiles,
    isChildren,
    overlay,
    hasContent: children != null || tiles.some((tile) => tile.kind === 'content'),
    gap,
    mirror,
    across: alignAcross(layer, axis),
    wallpaper:
      isPlain &&
      rules[axis].repeats &&
      tiles.length === 1 &&
      first?.kind === 'image' &&
      !first.spots
        ? first
        : undefined,
    isLong:
      tiles.length > LONG_RING &&
      rules[axis].repeats &&
      !isPlane(rules) &&
      overlay == null &&
      tiles.every((tile) => tileLength(tile, rules, measures) >= 0),
  };
}

/** How many copies to draw before anything is measured. */
export function guessCopies({ tiles, rules, axis }: RingPlan): Vector {
  const steps = tileSteps(tiles, rules, guessMeasures(rules));
  const length = steps.reduce((sum, step) => sum + (step >= 0 ? step : 600), 0);
  const most = Math.max(1, Math.floor((isPlane(rules) ? 8 : SERVER_TILES) / tiles.length));
  return perAxis((each) => {
    const [first] = tiles;
    if (!first || !rules[each].repeats) return 1;
    const period = each === axis ? length : (first.kind !== 'gap' && first.height) || 600;
    return Math.min(Math.ceil(SERVER_VIEW[each] / period), most);
  });
}

/** The last slot of a long ring to draw before anything is measured. */
export function guessLastSlot({ tiles, rules, axis }: RingPlan): number {
  let length = 0;
  const steps = tileSteps(tiles.slice(0, SERVER_TILES), rules, guessMeasures(rules));
  return steps.filter((step) => (length += step) < SERVER_VIEW[axis]).length;
}
