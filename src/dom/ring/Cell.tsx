'use client';
import type { CSSProperties, ReactNode } from 'react';
import type { NodeTile, Tile } from '../../core/content.js';
import { isPlane } from '../../core/layer-rules.js';
import type { Axis } from '../../core/vector.js';
import { withoutRefs } from '../content/children.js';
import { Picture } from '../content/Picture.js';
import { alignStyle } from '../layer/align-style.js';
import type { RingPlan } from './ring-plan.js';
import { FRAME, gapLength, pictureSize, type RingContext } from './tile-css.js';

const JOIN_STYLES: Record<RingPlan['joins'], CSSProperties> = {
  snapped: {},
  added: { mixBlendMode: 'plus-lighter' },
  overlapped: { overflowClipMargin: '.5px' },
};
/** Clipped one by one, shapes that lie on each other would add up to more than their part of a pixel. */
const CLIPPED_AS_ONE: CSSProperties = { overflow: 'visible', clipPath: 'inset(0)' };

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
  const outside = { ...spacing, ...JOIN_STYLES[plan.joins] };
  if (!flips?.x && !flips?.y && plan.joins !== 'overlapped') {
    const isGrouped = plan.joins === 'added' && tile.kind === 'drawing';
    return picture({ ...size, ...outside, ...(isGrouped && CLIPPED_AS_ONE) });
  }

  // A flipped image, or a scaled SVG file, does not end where its neighbours begin, which would leave
  // a seam. So it is drawn a pixel too large, inside a clip that does.
  const isSized = size.width !== 'auto' && size.height !== 'auto';
  return (
    <div style={{ position: 'relative', overflow: 'clip', ...(isSized && size), ...outside }}>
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
