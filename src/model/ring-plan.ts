import type { Align } from './alignment.js';
import type { BoxProps } from './box.js';
import { isImage, isSvgFile, nodeTile, type Tile } from './content.js';
import { changesShape, isPlane, listAxis, type LayerRules } from './layer-rules.js';
import type { LayerTracks } from './layer-tracks.js';
import type { Room } from './room.js';
import { readSize } from './values.js';
import type { Axis, Vector } from './vector.js';
import type { StackEdges } from './body.js';

/** A ring of more tiles than this, all of known size, mounts only those near the view. */
export const LONG_RING = 48;

/**
 * How two pictures meet with no seam. They end on whole pixels, unless zoom or keyframes scale or turn
 * the ring. Then each covers a part of the pixel that they share, and added up they fill it. Chromium
 * cuts an SVG file at a whole pixel, so those are drawn too large and clipped before they are added.
 */
type Joins = 'added' | 'clipped';

/** What a ring's plan starts from. */
interface RingBasis {
  rules: LayerRules;
  tracks: LayerTracks;
  /** The pane reaches past the box by this much, for pan and keyframes. */
  room: Room;
  isReadable: boolean;
}

/** How a ring is built, as far as its props tell. */
export interface RingPlan<Node = unknown> extends RingBasis {
  /** The axis along which the tiles follow each other. */
  axis: Axis;
  tiles: readonly Tile<Node>[];
  /** The ring is made of the layer's children. */
  isChildren: boolean;
  /** Children that ride on every copy of the tiles. */
  overlay?: Node;
  gap?: string;
  mirror: boolean;
  joins?: Joins;
  /** One plain image, which CSS repeats by itself at any size. */
  isWallpaper: boolean;
  /** Only the tiles near the view are mounted. */
  isLong: boolean;
}

/** A tile as it is mounted. */
export interface CellPlan {
  index: number;
  key?: string;
  isCopy?: boolean;
  isReflected?: boolean;
  style?: object;
}

/** The part of a ring's markup that script decides, once it has measured. Empty until then. */
export interface RingShape {
  copies?: Vector;
  /** The copies before the first tile. */
  lead?: Vector;
  /** It is one copy that stands still, as it fits its box or the reader scrolls it. */
  isSingle?: boolean;
  /** A pattern stands in for its copies. */
  isPainted?: boolean;
  /** For a band that touches others, whether it repeats or not. */
  stack?: StackEdges;
  /** For content that is longer than its scene, whether it is a ring or not. */
  overflows?: boolean;
  /** The tiles of a long ring that are mounted. */
  cells?: CellPlan[];
  /** Gives the tiles to draw for those in the props. An image that has not loaded does not replace one that has. */
  show?: <Node>(tiles: readonly Tile<Node>[]) => readonly Tile<Node>[];
}

export interface RingProps<Node = unknown> extends BoxProps {
  children?: Node;
  align?: Align;
  gap?: number | string;
  mirror?: boolean;
  srcSet?: string;
  sources?: unknown;
  crossOrigin?: string;
}

export function planRing<Node>(
  layer: RingProps<Node>,
  listed: readonly Tile<Node>[],
  basis: RingBasis,
): RingPlan<Node> {
  const { children, sources } = layer;
  const { rules, tracks, isReadable } = basis;
  const axis = listAxis(rules);
  const isChildren = !listed.length && children != null;
  // Each source may have another shape.
  const sized = listed.map((tile) =>
    sources && isImage(tile) && !tile.spots
      ? { ...tile, width: undefined, height: undefined }
      : tile,
  );
  const tiles = isChildren ? [nodeTile(children)] : sized;
  const [first, second] = tiles;
  const gap = readSize(layer.gap);
  const mirror = !!layer.mirror && tiles.some((tile) => tile.isPicture);
  const needsJoining = !gap && changesShape([...tracks.camera, ...tracks.keyframes]);
  const isBare = rules[axis].repeats && children == null;
  const isOneImage = isImage(first) && !second && !first.spots && !(rules.origin && !first.width);
  const needsElements = gap || mirror || layer.srcSet || sources || layer.crossOrigin !== undefined;
  return {
    ...basis,
    axis,
    tiles,
    isChildren,
    overlay: isChildren ? undefined : children,
    // What overhangs content would be added to its neighbour. So it has no joins, and its copies overlap.
    gap: needsJoining && isChildren ? '-1px' : gap,
    mirror,
    joins: needsJoining && !isReadable ? (tiles.some(isSvgFile) ? 'clipped' : 'added') : undefined,
    isWallpaper: isBare && isOneImage && !needsElements,
    isLong:
      isBare &&
      !isPlane(rules) &&
      tiles.length > LONG_RING &&
      tiles.every((tile) => tile.space ?? tile[axis === 'x' ? 'width' : 'height']),
  };
}
