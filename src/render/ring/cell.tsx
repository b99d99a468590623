import type { CSSProperties, ReactNode } from 'react';
import type { CellPlan } from '../../model/ring-plan.js';
import type { Axis } from '../../model/vector.js';
import { isSentence, withoutRefs } from '../children.js';
import { gapLength, PANE, pictureSize, type RingContext, placeInRing } from './tile-css.js';
import { flowStyle } from '../layer/align-style.js';
import { COPY_ATTRIBUTES } from './ring-markup.js';

interface CellProps {
  cell: CellPlan;
  context: RingContext;
  alt?: string;
  isCopy?: boolean;
  flips: Record<Axis, boolean>;
}

/** One tile of a ring, with the layer's gap after it. */
export function Cell({ cell, context, alt, isCopy, flips }: CellProps): ReactNode {
  const { plan } = context;
  const { rules, axis, joins, tiles } = plan;
  const tile = tiles[cell.index];
  if (!tile) return null;
  if (tile.space) {
    return (
      <div style={{ [axis === 'x' ? 'width' : 'height']: gapLength(tile.space), ...cell.style }} />
    );
  }
  const gap = plan.gap && gapLength(plan.gap);
  const outside: CSSProperties = {
    ...placeInRing(plan),
    marginRight: axis === 'x' ? gap : undefined,
    marginBottom: rules.y.repeats ? gap : undefined,
    ...cell.style,
  };

  if (!tile.isPicture) {
    const { node, width, height } = tile;
    const isRow = plan.isChildren && !isSentence(node);
    const style: CSSProperties = {
      width: width ?? (axis === 'y' ? PANE.x : 'max-content'),
      height: height ?? (rules.y.repeats ? undefined : PANE.y),
      ...(isRow && {
        display: 'grid',
        gridAutoFlow: axis === 'x' ? 'column' : 'row',
        alignItems: 'var(--rps-align-y,start)',
        gap,
      }),
      ...flowStyle(node),
      ...outside,
    };
    return (
      <div className="rps-content" style={style} {...(cell.isCopy && COPY_ATTRIBUTES)}>
        {isCopy ? withoutRefs(node) : node}
      </div>
    );
  }

  const size = pictureSize(tile, plan);
  const picture = (style: CSSProperties): ReactNode =>
    context.picture(tile, { style, alt, isCopy });
  if (!flips.x && !flips.y && joins !== 'clipped') return picture({ ...size, ...outside });

  // A flipped image, or a scaled SVG file, does not end where its neighbours begin, which would leave
  // a seam. So it is drawn a pixel too large, inside a clip that does. Beside a gap in a row it keeps its edge.
  const [left, right] = (flips.x ? [1, -1] : [-1, 1]).map(
    (step) => +(rules.x.repeats && !tiles[cell.index + step]?.space),
  ) as [number, number];
  const y = +rules.y.repeats;
  const isSized = size.width !== 'auto' && size.height !== 'auto';
  // Any blur keeps Chromium from cropping an SVG file to the clip first, at a whole pixel.
  const filter = joins === 'clipped' ? 'blur(0)' : undefined;
  return (
    <div style={{ overflow: 'clip', filter, ...(isSized && size), ...outside }}>
      {!isSized && picture({ ...size, opacity: 0 })}
      {picture({
        position: 'absolute',
        left: -left,
        top: -y,
        width: `calc(100% + ${left + right}px)`,
        height: `calc(100% + ${2 * y}px)`,
        objectFit: 'fill',
        scale: `${flips.x ? -1 : 1} ${flips.y ? -1 : 1}`,
      })}
    </div>
  );
}
