/** The sizes and places of a ring's tiles as CSS, so that they are right in the server's HTML. */
import { isImage, type Tile } from '../../core/content.js';
import { ofWhole } from '../../core/css-text.js';
import { CONTAINER as BOX } from '../../core/room.js';
import { tileOverscan } from '../../core/tile-layout.js';
import type { Axis } from '../../core/vector.js';
import type { Images } from '../content/useImages.js';
import type { RingPlan } from './ring-plan.js';

/** What all the cells of a ring share. */
export interface RingContext {
  plan: RingPlan;
  images: Images;
  id: string;
  align?: string;
  alt?: string;
}

/** The frame's size: the box with its room. */
export const FRAME = { x: 'var(--rps-width)', y: 'var(--rps-height)' };
const ROOM_BEFORE = { x: 'var(--rps-left)', y: 'var(--rps-top)' };

/** A gap's percentage is of the scene's width. Until that is measured the box's stands in. */
export function gapLength(length: string): string {
  return ofWhole(length, 'var(--rps-scene,100cqw)');
}

/** A `tileSize` that is a length, as CSS. Its percentage is of the frame, which has the overscan. */
export function tileHeight({ rules }: RingPlan): string {
  const { tileSize } = rules;
  return tileSize.includes('%')
    ? ofWhole(tileSize, FRAME.y)
    : `calc(${tileSize}*${tileOverscan(rules)})`;
}

/** A picture's size in a ring. One that is not known yet is left to the image. */
export function pictureSize(
  tile: Tile,
  { plan, images }: RingContext,
): { width: string; height: string } {
  const { rules, axis } = plan;
  const outcome = isImage(tile) ? images.outcome(tile) : undefined;
  if (!isImage(tile) && !tile.width) return { width: BOX.x, height: FRAME.y };
  if (outcome === null && !tile.width) return { width: '0px', height: '0px' };
  if (rules.tileSize === 'natural') {
    const natural = (size?: number): string => (size ? `${size * tileOverscan(rules)}px` : 'auto');
    return { width: natural(tile.width ?? outcome?.x), height: natural(tile.height ?? outcome?.y) };
  }
  // The loaded size is not used here: it is rounded, and for an SVG too coarse to give the ratio.
  const ratio = tile.width && tile.width / tile.height!;
  if (rules.tileSize === 'fit' && axis === 'y') {
    return { width: FRAME.x, height: ratio ? `calc(${FRAME.x}/${ratio})` : 'auto' };
  }
  const height = rules.tileSize === 'fit' ? FRAME.y : tileHeight(plan);
  return { width: ratio ? `calc(${height}*${ratio})` : 'auto', height };
}

/** Where the first tile starts in the frame, if not at its start. `100%` stands for an unknown size. */
export function firstTileStart(context: RingContext, axis: Axis): string | undefined {
  const { rules, room, tiles } = context.plan;
  // Across the ring, a fitted picture already fills the frame and its room.
  const fills = !rules[axis].repeats && rules.tileSize === 'fit' && tiles[0]?.isPicture;
  if (!rules.origin || fills)
    return rules[axis].repeats && room[axis][0].length ? ROOM_BEFORE[axis] : undefined;
  const name = axis === 'x' ? 'width' : 'height';
  const [first] = tiles;
  const size = first?.isPicture
    ? pictureSize(first, context)[name]
    : first?.[name] && `${first[name]}px`;
  const spare = `${BOX[axis]} - ${size && size !== 'auto' ? size : '100%'}`;
  return `calc(${ROOM_BEFORE[axis]} + ${ofWhole(rules.origin[axis], spare)})`;
}
