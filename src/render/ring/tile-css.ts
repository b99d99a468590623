/** The sizes and places of a ring's tiles as CSS, so that they are right in the server's HTML. */
import type { ReactNode, CSSProperties } from 'react';
import type { Tile } from '../../model/content.js';
import { ofWhole } from '../../model/css-text.js';
import { CONTAINER as BOX } from '../../model/room.js';
import { tileOverscan } from '../../model/layer-rules.js';
import type { Axis } from '../../model/vector.js';
import type { RenderPicture } from '../layer/picture.js';
import type { RingPlan } from '../../model/ring-plan.js';

/** What all the cells of a ring share. */
export interface RingContext {
  plan: RingPlan<ReactNode>;
  picture: RenderPicture;
  align?: string;
  alt?: string;
  pauseOnHover?: boolean;
}

/** The pane's size: the box with its room. */
export const PANE = { x: 'var(--rps-width)', y: 'var(--rps-height)' };

/** The style that every tile has. */
export function placeInRing(plan: RingPlan): CSSProperties {
  return {
    position: 'relative',
    mixBlendMode: plan.joins && 'plus-lighter',
  };
}

/** A gap's percentage is of the scene's width. Until that is measured the box's stands in. */
export function gapLength(length: string): string {
  return ofWhole(length, 'var(--rps-scene,100cqw)');
}

/** A `tileSize` that is a length, as CSS. Its percentage is of the pane, which has the overscan. */
export function tileHeight({ rules }: RingPlan): string {
  return rules.tileSize.includes('%')
    ? ofWhole(rules.tileSize, PANE.y)
    : `calc(${rules.tileSize}*${tileOverscan(rules)})`;
}

/** A picture's size in a ring. One that is not known yet is left to the image. */
export function pictureSize(tile: Tile, plan: RingPlan): Record<'width' | 'height', string> {
  const { rules, axis } = plan;
  if (!tile.src && !tile.width) return { width: rules.x.repeats ? BOX.x : PANE.x, height: PANE.y };
  if (rules.tileSize === 'natural') {
    const natural = (size?: number): string => (size ? `${size * tileOverscan(rules)}px` : 'auto');
    return { width: natural(tile.width), height: natural(tile.height) };
  }
  const ratio = tile.width && tile.width / tile.height!;
  if (rules.tileSize === 'fit' && axis === 'y') {
    return { width: PANE.x, height: ratio ? `calc(${PANE.x}/${ratio})` : 'auto' };
  }
  const height = rules.tileSize === 'fit' ? PANE.y : tileHeight(plan);
  return { width: ratio ? `calc(${height}*${ratio})` : 'auto', height };
}

/** Where the first tile starts in the pane, if not at its start. `100%` stands for an unknown size. */
export function firstTileStart(plan: RingPlan, axis: Axis): string | undefined {
  const { rules, room } = plan;
  const [first] = plan.tiles;
  const roomBefore = axis === 'x' ? 'var(--rps-left)' : 'var(--rps-top)';
  // Across the ring, a fitted picture already fills the pane and its room.
  const fills = !rules[axis].repeats && rules.tileSize === 'fit' && first?.isPicture;
  if (!rules.origin || fills)
    return rules[axis].repeats && room[axis][0]!.length ? roomBefore : undefined;
  const name = axis === 'x' ? 'width' : 'height';
  const size = first?.isPicture
    ? pictureSize(first, plan)[name]
    : first?.[name] && `${first[name]}px`;
  const spare = `${BOX[axis]} - ${size && size !== 'auto' ? size : '100%'}`;
  return `calc(${roomBefore} + ${ofWhole(rules.origin[axis], spare)})`;
}
