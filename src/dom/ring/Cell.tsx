'use client';
import type { CSSProperties, ReactNode } from 'react';
import { isPlane } from '../../core/layer-rules.js';
import { tileOverscan } from '../../core/tile-layout.js';
import type { DrawingTile, ImageTile, Tile } from '../../core/tiles.js';
import type { Axis } from '../../core/vector.js';
import { alignStyle } from '../layer/box-style.js';
import { Picture } from '../content/Picture.js';
import type { RingPlan } from './ring-plan.js';
import type { Images } from '../content/useImages.js';

/** What all the cells of a ring share. */
export interface CellContext {
  plan: RingPlan;
  images: Images;
  id: string;
  align?: string;
}

/** A gap's percentage is of the scene's width. Until that is measured the box's stands in. */
export function gapLength(length: string): string {
  return `calc(${length.replace(/([\d.]+)%/g, '($1*var(--rps-width,100cqw)/100)')})`;
}

/** A `tileSize` that is a length, as CSS. Its percentage is of the frame, which has the overscan. */
export function tileHeight({ rules }: RingPlan): string {
  const { tileSize } = rules;
  return tileSize.includes('%')
    ? tileSize.replaceAll('%', 'cqh')
    : `calc(${tileSize}*${tileOverscan(rules)})`;
}

/** A picture's size in a ring. One that is not known yet is left to the image. */
export function pictureSize(
  tile: ImageTile | DrawingTile,
  { plan, images }: CellContext,
): { width: string; height: string } {
  const { rules, axis } = plan;
  const outcome = tile.kind === 'image' ? images.outcome(tile) : undefined;
  if (outcome === null && !tile.width) return { width: '0px', height: '0px' };
  if (rules.tileSize === 'natural') {
    const natural = (size?: number): string => (size ? `${size * tileOverscan(rules)}px` : 'auto');
    return { width: natural(tile.width ?? outcome?.x), height: natural(tile.height ?? outcome?.y) };
  }
  // The loaded size is not used here: it is rounded, and for an SVG too coarse to give the ratio.
  const ratio = tile.width && tile.width / tile.height!;
  if (rules.tileSize === 'fit' && axis === 'y') {
    return { width: '100cqw', height: ratio ? `calc(100cqw/${ratio})` : 'auto' };
  }
  const height = rules.tileSize === 'fit' ? '100cqh' : tileHeight(plan);
  return { width: ratio ? `calc(${height}*${ratio})` : 'auto', height };
}

function contentStyle(
  width: number | undefined,
  height: number | undefined,
  context: CellContext,
): CSSProperties {
  const { axis, rules, gap, isChildren } = context.plan;
  return {
    position: 'relative',
    width: width ?? (axis === 'y' ? '100cqw' : 'max-content'),
    height: height ?? (rules.y.repeats ? undefined : '100cqh'),
    display: 'flow-root',
    ...(isChildren && {
      display: 'grid',
      gridAutoFlow: axis === 'x' ? 'column' : 'row',
      alignItems: 'start',
      gap: gap && gapLength(gap),
    }),
    ...alignStyle(context.align),
  };
}

interface CellProps {
  tile: Tile<ReactNode>;
  context: CellContext;
  alt?: string;
  isCopy: boolean;
  flips?: Record<Axis, boolean>;
  /** For a content cell that is a copy by itself, as in a long ring. */
  attributes?: object;
}

/** One tile of a ring, with the layer's gap after it. */
export function Cell({ tile, context, alt, isCopy, flips, attributes }: CellProps): ReactNode {
  const { plan, images, id } = context;
  if (tile.kind === 'gap') {
    return <div style={{ [plan.axis === 'x' ? 'width' : 'height']: gapLength(tile.length) }} />;
  }
  const gap = plan.gap && gapLength(plan.gap);
  const spacing = {
    marginRight: plan.axis === 'x' ? gap : undefined,
    marginBottom: plan.axis === 'y' || isPlane(plan.rules) ? gap : undefined,
  };
  if (tile.kind === 'content') {
    const style = { ...contentStyle(tile.width, tile.height, context), ...spacing };
    return (
      <div className="rps-content" style={style} {...attributes}>
        {tile.content}
      </div>
    );
  }

  const size = pictureSize(tile, context);
  const picture = (style: CSSProperties): ReactNode => (
    <Picture tile={tile} style={style} alt={alt} images={images} id={id} isCopy={isCopy} />
  );
  if (!flips?.x && !flips?.y) return picture({ ...size, ...spacing });
  // A flipped image is not snapped to pixels as its neighbours are, which would leave a seam. So it
  // is drawn a pixel too large, inside a clip that is snapped.
  const isSized = size.width !== 'auto' && size.height !== 'auto';
  return (
    <div style={{ position: 'relative', overflow: 'clip', ...(isSized && size), ...spacing }}>
      {!isSized && picture({ ...size, visibility: 'hidden' })}
      {picture({
        position: 'absolute',
        left: plan.rules.x.repeats ? -1 : 0,
        top: plan.rules.y.repeats ? -1 : 0,
        width: plan.rules.x.repeats ? 'calc(100% + 2px)' : '100%',
        height: plan.rules.y.repeats ? 'calc(100% + 2px)' : '100%',
        scale: `${flips.x ? -1 : 1} ${flips.y ? -1 : 1}`,
      })}
    </div>
  );
}
