'use client';
import type { CSSProperties, ReactNode } from 'react';
import { perAxis, ZERO, type Vector } from '../../../core/vector.js';
import { withoutRefs } from '../../content/children.js';
import { alignStyle, flowKeyword } from '../../layer/align-style.js';
import { Cell } from '../Cell.js';
import { COPY_ATTRIBUTES } from '../copy-guard.js';
import { guessCopies, type RingPlan } from '../ring-plan.js';
import { firstTileStart, type RingContext } from '../tile-css.js';
import { createWrapMotion } from '../wrap-motion.js';
import type { RingStrategy } from './strategy.js';

export const ONE_COPY = { x: 1, y: 1 };

export function rowStyle({ axis, across }: RingPlan, reversed?: boolean): CSSProperties {
  const direction = axis === 'x' ? 'row' : 'column';
  return {
    flexDirection: reversed ? `${direction}-reverse` : direction,
    alignItems: flowKeyword(across),
  };
}

/**
 * Whole copies, of which only the first is read out and reached by Tab. With a `painting`, that
 * shows the ring, and the one copy is there to load and be measured.
 */
export function renderCopies(
  context: RingContext,
  copies: Vector = ONE_COPY,
  lead: Vector = ZERO,
  painting?: ReactNode,
): ReactNode {
  const { plan, alt } = context;
  const { tiles, overlay } = plan;
  const described = tiles.findIndex((tile) => tile.isPicture);
  // A percentage is of a copy's own cell in the grid, so no size need be known.
  const shift = perAxis((axis) => {
    const start = firstTileStart(context, axis);
    return start && `calc(${start} - ${lead[axis] * 100}%)`;
  });

  const elements = Array.from({ length: copies.x * copies.y }, (_, copy) => {
    const index = { x: copy % copies.x, y: Math.floor(copy / copies.x) };
    const place = perAxis((axis) => (index[axis] + lead[axis]) % copies[axis]);
    const flips = perAxis((axis) => plan.mirror && (place[axis] - lead[axis]) % 2 !== 0);
    const style: CSSProperties = {
      ...rowStyle(plan, flips[plan.axis]),
      gridArea: lead.x || copies.y > 1 ? `${place.y + 1}/${place.x + 1}` : undefined,
      // Painted out of order, Chromium splits opaque copies into surfaces, with a seam between them.
      order: lead.x || lead.y ? place.y * copies.x + place.x : undefined,
      left: shift.x,
      top: shift.y,
      opacity: painting === undefined ? undefined : 0,
    };
    return (
      <div key={copy} className="rps-copy" style={style} {...(copy > 0 && COPY_ATTRIBUTES)}>
        {tiles.map((tile, slot) => (
          <Cell
            key={slot}
            tile={tile}
            context={context}
            alt={!copy && slot === described ? alt : undefined}
            isCopy={copy > 0}
            flips={flips}
          />
        ))}
        {overlay != null && (
          <div className="rps-fill rps-content" style={alignStyle(context.align)}>
            {copy ? withoutRefs(overlay) : overlay}
          </div>
        )}
      </div>
    );
  });
  return (
    <>
      {elements}
      {painting}
    </>
  );
}

/** Elements side by side: right for any content, and the usual way. */
export const copiesStrategy: RingStrategy = {
  render(context, shape) {
    const { copies, lead } = shape.copies ? shape : guessCopies(context.plan);
    return { children: renderCopies(context, copies, lead) };
  },
  createMotion: createWrapMotion,
};
