'use client';
import type { CSSProperties, ReactNode } from 'react';
import { modulo } from '../../core/ring.js';
import { isReflected, tileInSlot } from '../../core/tile-layout.js';
import { isPicture } from '../../core/tiles.js';
import { perAxis, type Vector } from '../../core/vector.js';
import { useIsClient } from '../../react/react-utilities.js';
import { alignStyle, flowKeyword } from '../layer/box-style.js';
import { Cell, gapLength, tileHeight, type CellContext } from './Cell.js';
import { copyAttributes } from './copies.js';
import type { RingShape } from './ring-measure.js';
import { guessLastSlot, type RingPlan } from './ring-plan.js';

function stripStyle({ axis, across }: RingPlan, reversed: boolean): CSSProperties {
  const direction = axis === 'x' ? 'row' : 'column';
  return {
    flexDirection: reversed ? `${direction}-reverse` : direction,
    alignItems: flowKeyword(across),
  };
}

interface CopiesProps {
  context: CellContext;
  copies: Vector;
  alt?: string;
  /** A background or a pattern shows the ring, and the one copy is there to load and be measured. */
  isPainted: boolean;
}

/** A short ring: whole copies, of which only the first is read out and reached by Tab. */
export function Copies({ context, copies, alt, isPainted }: CopiesProps): ReactNode {
  const { plan } = context;
  const { tiles, overlay } = plan;
  const attributes = copyAttributes(useIsClient(!plan.hasContent));
  const described = tiles.findIndex(isPicture);

  return Array.from({ length: copies.x * copies.y }, (_, copy) => {
    const place = { x: copy % copies.x, y: Math.floor(copy / copies.x) };
    const flips = perAxis((axis) => plan.mirror && place[axis] % 2 === 1);
    return (
      <div
        key={copy}
        className="rps-copy"
        style={{ ...stripStyle(plan, flips[plan.axis]), opacity: isPainted ? 0 : undefined }}
        {...(copy > 0 && attributes)}
      >
        {tiles.map((tile, index) => (
          <Cell
            key={index}
            tile={tile}
            context={context}
            alt={!copy && index === described ? alt : undefined}
            isCopy={copy > 0}
            flips={flips}
          />
        ))}
        {overlay != null && (
          <div className="rps-fill rps-content" style={alignStyle(context.align)}>
            {overlay}
          </div>
        )}
      </div>
    );
  });
}

/** The most tiles of a long ring that are mounted at once. */
const MAX_RUN = 2000;

interface RunProps {
  context: CellContext;
  run: RingShape['run'];
  alt?: string;
}

/** A long ring: a ruler for the lengths that only CSS can work out, then the tiles near the view. */
export function Run({ context, run, alt }: RunProps): ReactNode {
  const { plan } = context;
  const { tiles, mirror, gap, rules } = plan;
  const { first, last } = run ?? { first: 0, last: guessLastSlot(plan) };
  const attributes = copyAttributes(useIsClient());
  const count = tiles.length;
  const perPeriod = mirror ? 2 * count : count;

  const cells = Array.from({ length: Math.min(last - first + 1, MAX_RUN) }, (_, place) => {
    const slot = first + place;
    const isCopy = place >= count;
    return (
      <Cell
        // The same across the wrap, so that a tile in view keeps its element.
        key={`${modulo(slot, perPeriod)} ${Math.floor(place / count)}`}
        tile={tiles[tileInSlot(slot, count, mirror)]!}
        context={context}
        isCopy={isCopy}
        flips={perAxis((axis) => axis === plan.axis && isReflected(slot, count, mirror))}
        attributes={isCopy ? attributes : undefined}
      />
    );
  });
  const height = /^(fit|natural)$/.test(rules.tileSize) ? 0 : tileHeight(plan);
  return (
    <>
      <div
        // The tiles come and go, so the description stays with the ruler.
        {...(alt && { role: 'img', 'aria-label': alt })}
        style={{ position: 'absolute', width: gap ? gapLength(gap) : 0, height }}
      />
      <div className="rps-copy" style={stripStyle(plan, false)}>
        {cells}
      </div>
    </>
  );
}
