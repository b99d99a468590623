import type { ReactNode } from 'react';
import { alignAcross } from '../../core/alignment.js';
import { nodeTile, type Tile } from '../../core/content.js';
import { isPlane, type LayerRules } from '../../core/layer-rules.js';
import type { Room } from '../../core/room.js';
import { listAxis, tileSteps, type RingMeasures } from '../../core/tile-layout.js';
import { turnsOrScales } from '../../core/track.js';
import { readSize } from '../../core/values.js';
import { perAxis, type Axis, type Vector } from '../../core/vector.js';
import type { RendererLayerProps } from '../../react/layer-props.js';
import { keepSentenceWhole } from '../content/children.js';
import { isSvgFile } from '../content/useImages.js';
import type { LayerLooks } from '../layer/layer-looks.js';

/** The most tiles in the server's HTML, and the view it draws for. */
export const SERVER_TILES = 64;
export const SERVER_VIEW: Vector = { x: 5120, y: 2160 };

/**
 * How two pictures meet with no seam. They end on whole pixels, unless zoom or keyframes scale or turn
 * the ring. Then each covers a part of the pixel that they share, and added up they fill it. Chromium
 * still cuts an SVG file at a whole pixel, so those overlap instead.
 */
type Joins = 'snapped' | 'added' | 'overlapped';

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
  isReadable: boolean;
  gap?: string;
  mirror: boolean;
  /** Where the tiles sit across the ring: 0, 0.5 or 1. */
  across: number;
  /** Its images are the same files on every screen, fetched as a CSS background would be. */
  isPlain: boolean;
  /** The frame reaches past the box by this much, for pan and keyframes. */
  room: Room;
  joins: Joins;
  /** It repeats only if one copy is longer than the box. */
  waitsForOverflow: boolean;
  /** Motion is reduced, so content that it would have brought into view must be reached another way. */
  isStopped: boolean;
}

/** Errs toward small tiles, as a copy too many is only clipped. */
export function guessMeasures(rules: LayerRules): RingMeasures {
  const pixels = (length?: string): number => (length?.endsWith('px') && parseFloat(length)) || 160;
  const frame = perAxis((axis) => pixels(rules[axis].size));
  return { frame, tileHeight: pixels(rules.tileSize), gap: 0, sceneWidth: SERVER_VIEW.x };
}

export function planRing(
  layer: RendererLayerProps,
  listed: readonly Tile<ReactNode>[],
  rules: LayerRules,
  { room, tracks }: LayerLooks,
  isStopped: boolean,
): RingPlan {
  const { children, srcSet, sources, crossOrigin } = layer;
  const axis = listAxis(rules);
  const isChildren = !listed.length && children != null;
  const tiles = isChildren ? [nodeTile(keepSentenceWhole(children))] : listed;
  const isReadable = children != null || tiles.some((tile) => tile.isReadable);
  const gap = readSize(layer.gap);
  // Not with content, which may overhang a picture, and would be added to it.
  const needsJoining =
    !gap && !isReadable && turnsOrScales([...tracks.camera, ...tracks.keyframes]);
  const joining = tiles.some(isSvgFile) ? 'overlapped' : 'added';
  return {
    rules,
    axis,
    tiles,
    isChildren,
    overlay: isChildren ? undefined : children,
    isReadable,
    gap,
    mirror: !!layer.mirror && tiles.some((tile) => tile.isPicture),
    across: rules.origin ? 0 : alignAcross(layer, axis),
    isPlain: !srcSet && !sources && crossOrigin === undefined,
    room,
    joins: needsJoining ? joining : 'snapped',
    waitsForOverflow: layer.repeat === 'overflow',
    isStopped,
  };
}

/** Pixels, as far as some terms of room tell with nothing measured. */
function guessRoom(terms: string[]): number {
  return terms.reduce((total, term) => total + (parseFloat(term) || 600), 0);
}

/** How many copies to draw before anything is measured, and how many of them come before the first. */
export function guessCopies({ tiles, rules, axis, room }: RingPlan): {
  copies: Vector;
  lead: Vector;
} {
  const steps = tileSteps(tiles, rules, guessMeasures(rules));
  const length = steps.reduce((sum, step) => sum + (step >= 0 ? step : 600), 0);
  const most = Math.max(1, Math.floor((isPlane(rules) ? 8 : SERVER_TILES) / tiles.length));
  const count = (each: Axis, pixels: number): number => {
    const period = each === axis ? length : tiles[0]?.height || 600;
    return tiles.length && rules[each].repeats ? Math.min(Math.ceil(pixels / period), most) : 0;
  };
  const lead = perAxis((each) => {
    // A minimum lies no further on than its first term.
    const origin = (rules.origin?.[each] ?? '0').replace(/^min\((-?[\d.]+px),.*/, '$1');
    const share = parseFloat(origin) / 100;
    const pixels = origin.endsWith('px')
      ? parseFloat(origin)
      : SERVER_VIEW[each] * (share >= 0 ? share : 1);
    return count(each, Math.max(0, guessRoom(room[each][0]) + pixels));
  });
  const copies = perAxis(
    (each) => lead[each] + (count(each, SERVER_VIEW[each] + guessRoom(room[each][1])) || 1),
  );
  return { copies, lead };
}
