import type { CSSProperties, ReactNode } from 'react';
import type { CellPlan } from '../../model/ring-plan.js';
import { perAxis, type Vector } from '../../model/vector.js';
import { withoutRefs } from '../children.js';
import { flowKeyword, flowStyle } from '../layer/align-style.js';
import { Cell, COPY_ATTRIBUTES } from './cell.js';
import type { RingContext } from './tile-css.js';

/** Whole copies, of which only the first is read out and reached by Tab. `lead` of them come before it. */
export function renderCopies(
  context: RingContext,
  cells: CellPlan[],
  copies: Vector,
  lead: Vector,
): ReactNode {
  const { plan, alt } = context;
  const { tiles, overlay, axis } = plan;
  const described = cells.find(({ index }) => tiles[index]?.isPicture);

  return Array.from({ length: copies.x * copies.y }, (_, copy) => {
    const index = { x: copy % copies.x, y: Math.floor(copy / copies.x) };
    const step = perAxis((each) => ((index[each] + lead[each]) % copies[each]) - lead[each]);
    const flips = perAxis((each) => plan.mirror && step[each] % 2 !== 0);
    const style = {
      flexDirection: (axis === 'x' ? 'row' : 'column') + (flips[axis] ? '-reverse' : ''),
      alignItems: flowKeyword(plan.across),
      // Painted out of order, Chromium splits opaque copies into surfaces, with a seam between them.
      order: step.y * copies.x + step.x,
      // A percentage is of the cell that the copies share, so no size need be known.
      left: step.x ? `calc(var(--rps-x) + ${step.x * 100}%)` : undefined,
      top: step.y ? `calc(var(--rps-y) + ${step.y * 100}%)` : undefined,
    };
    return (
      <div
        key={copy}
        className="rps-copy"
        style={style as CSSProperties}
        {...(copy > 0 && COPY_ATTRIBUTES)}
      >
        {cells.map((cell) => (
          <Cell
            key={cell.key ?? cell.index}
            cell={cell}
            context={context}
            alt={!copy && cell === described ? alt : undefined}
            isCopy={copy > 0 || cell.isCopy}
            flips={cell.isReflected ? { ...flips, [axis]: true } : flips}
          />
        ))}
        {overlay != null && (
          <div className="rps-fill rps-content" style={flowStyle(overlay)}>
            {copy ? withoutRefs(overlay) : overlay}
          </div>
        )}
      </div>
    );
  });
}
