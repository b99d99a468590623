'use client';
import type { CSSProperties, ReactNode } from 'react';
import type { NodeTile, Tile } from '../../core/content.js';
import { isPlane } from '../../core/layer-rules.js';
import type { Axis } from '../../core/vector.js';
import { withoutRefs } from '../content/children.js';
import { Picture } from '../content/Picture.js';
import { alignStyle } from '../layer/align-style.js';
import { FRAME, gapLength, pictureSize, type RingContext } from './tile-css.js';

function contentStyle({ width, height }: Tile, context: RingContext): CSSProperties {
  const { axis, rules, gap, isChildren } = context.plan;
  return {
    position: 'relative',
    width: width ?? (axis === 'y' ? FRAME.x : 'max-content'),
    height: height ?? (rules.y.repeats ? undefined : FRAME.y),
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

function addedStyle({ kind }: Tile): CSSProperties {
  return {
    mixBlendMode: 'plus-lighter',
    // Clipped as a whole. Each shape by itself would cover its part of the last pixel again.
    ...(kind === 'drawing' && { overflow: 'visible', clipPath: 'inset(0)' }),
  };
}

interface CellProps {
  tile: Tile<ReactNode>;
  context: RingContext;
  alt?: string;
  isCopy: boolean;
  flips?: Record<Axis, boolean>;
  /** For a content cell that is placed, or is a copy, by itself, as in a long ring. */
  attributes?: object;
  style?: CSSProperties;
}

/** One tile of a ring, with the layer's gap after it. */
export function Cell({
  tile,
  context,
  alt,
  isCopy,
  flips,
  attributes,
  style: place,
}: CellProps): ReactNode {
  const { plan, images, id } = context;
  if (tile.space) {
    return (
      <div style={{ [plan.axis === 'x' ? 'width' : 'height']: gapLength(tile.space), ...place }} />
    );
  }
  const gap = plan.gap && gapLength(plan.gap);
  const spacing = {
    marginRight: plan.axis === 'x' ? gap : undefined,
    marginBottom: plan.axis === 'y' || isPlane(plan.rules) ? gap : undefined,
    ...place,
  };
  if (!tile.isPicture) {
    const style = { ...contentStyle(tile, context), ...spacing };
    const { node } = tile as NodeTile<ReactNode>;
    return (
      <div className="rps-content" style={style} {...attributes}>
        {isCopy ? withoutRefs(node) : node}
      </div>
    );
  }

  const size = pictureSize(tile, context);
  const picture = (style: CSSProperties): ReactNode => (
    <Picture tile={tile} style={style} alt={alt} images={images} id={id} isCopy={isCopy} />
  );
  if (!flips?.x && !flips?.y && plan.joins !== 'overlapped') {
    return picture({ ...size, ...spacing, ...(plan.joins === 'added' && addedStyle(tile)) });
  }

  // A flipped image is not snapped to pixels as its neighbours are, which would leave a seam. So it
  // is drawn a pixel too large, inside a clip that is snapped.
  const isSized = size.width !== 'auto' && size.height !== 'auto';
  const clip: CSSProperties = {
    overflow: 'clip',
    overflowClipMargin: plan.joins === 'overlapped' ? '.5px' : undefined,
  };
  return (
    <div style={{ position: 'relative', ...clip, ...(isSized && size), ...spacing }}>
      {!isSized && picture({ ...size, visibility: 'hidden' })}
      {picture({
        position: 'absolute',
        left: plan.rules.x.repeats ? -1 : 0,
        top: plan.rules.y.repeats ? -1 : 0,
        width: plan.rules.x.repeats ? 'calc(100% + 2px)' : '100%',
        height: plan.rules.y.repeats ? 'calc(100% + 2px)' : '100%',
        scale: `${flips?.x ? -1 : 1} ${flips?.y ? -1 : 1}`,
      })}
    </div>
  );
}
