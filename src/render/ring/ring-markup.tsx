import type { CSSProperties, ReactNode } from 'react';
import { isPlane } from '../../model/layer-rules.js';
import { guessCopies } from '../../model/ring-guess.js';
import type { RingPlan, RingShape } from '../../model/ring-plan.js';
import { AXES, perAxis, ZERO, type Axis } from '../../model/vector.js';
import { joined } from '../attributes.js';
import type { Style } from '../css.js';
import { firstTileStart } from './tile-css.js';

/** A copy is inert until script takes it out of the Tab order. React 18 wants a string. */
export const COPY_ATTRIBUTES: object = { 'aria-hidden': true, 'data-copy': '', inert: 'inert' };

function ringStyle(plan: RingPlan): Style {
  const { rules } = plan;
  const style: Style = { isolation: plan.joins && 'isolate' };
  for (const each of AXES) {
    const isAlong = each === plan.axis;
    style[`--rps-${each}`] = firstTileStart(plan, each) ?? '0px';
    style[ALIGNMENT[each]] = isAlong || isPlane(rules) ? 'start' : 'var(--rps-across)';
    // Content may spill across the ring, as shadows and focus rings do. A long ring holds only what it shows.
    if (isAlong ? rules[each].repeats && !plan.isLong : rules[each].repeats || !plan.isReadable) {
      style[`overflow${each.toUpperCase()}`] = 'clip';
    }
  }
  return style;
}

/** The property that places a ring's copies on each axis. */
export const ALIGNMENT = { x: 'justifyContent', y: 'alignContent' };

/**
 * Fills the pane of a layer that repeats, or lists tiles: copies side by side, which move as one. Only the
 * first is read out and reached by Tab.
 */
export function renderRing(
  plan: RingPlan,
  shape: RingShape,
  renderCopy: (isCopy: boolean, flips: Record<Axis, boolean>) => ReactNode,
  own?: Style,
  className?: string,
): ReactNode {
  const { copies, lead = ZERO } = shape.copies ? (shape as Required<RingShape>) : guessCopies(plan);
  const { axis } = plan;
  return (
    <div className={joined('rps-mover', className)} style={{ ...ringStyle(plan), ...own }}>
      {Array.from({ length: copies.x * copies.y }, (_, copy) => {
        const index = { x: copy, y: Math.floor(copy / copies.x) };
        const step = perAxis((each) => ((index[each] + lead[each]) % copies[each]) - lead[each]);
        const flips = perAxis((each) => plan.mirror && step[each] % 2 !== 0);
        const style = {
          flexDirection: (axis === 'x' ? 'row' : 'column') + (flips[axis] ? '-reverse' : ''),
          // Painted out of order, Chromium splits opaque copies into surfaces, with a seam between them.
          order: step.y * copies.x + step.x,
          // A percentage is of the cell that the copies share, so no size need be known.
          left: `calc(var(--rps-x) + ${step.x * 100}%)`,
          top: `calc(var(--rps-y) + ${step.y * 100}%)`,
        };
        return (
          <div
            key={copy}
            className="rps-copy"
            style={style as CSSProperties}
            {...(copy > 0 && COPY_ATTRIBUTES)}
          >
            {renderCopy(copy > 0, flips)}
          </div>
        );
      })}
    </div>
  );
}
