import type { ReactNode } from 'react';
import type { Spot } from '../core/tiles.js';
import type { Vector } from '../core/vector.js';
import type { CellContext } from './Cell.js';

/** One copy of a ring as it was laid out, in pixels. */
export interface Swatch {
  origin: Vector;
  size: Vector;
  cells: Spot[];
}

/** Paints a ring of small images as one SVG pattern, where it would take hundreds of elements. */
export function Pattern({ swatch, context }: { swatch: Swatch; context: CellContext }): ReactNode {
  const { plan, images, id } = context;
  const { origin, size, cells } = swatch;
  const reflections = (repeats: boolean): number[] => (plan.mirror && repeats ? [1, -1] : [1]);
  const columns = reflections(plan.rules.x.repeats);
  const rows = reflections(plan.rules.y.repeats);
  const tiles = plan.tiles.map(
    (tile, index) =>
      tile.kind === 'image' &&
      images.outcome(tile) !== null && (
        <image key={index} href={tile.src} preserveAspectRatio="none" {...cells[index]} />
      ),
  );
  return (
    <svg
      aria-hidden
      className="rps-art"
      style={{
        position: 'absolute',
        left: origin.x,
        top: origin.y,
        width: plan.rules.x.repeats ? '100%' : size.x,
        height: plan.rules.y.repeats ? '100%' : size.y,
      }}
    >
      <pattern
        id={id}
        width={size.x * columns.length}
        height={size.y * rows.length}
        patternUnits="userSpaceOnUse"
      >
        {rows.map((y) =>
          columns.map((x) => (
            <g
              key={`${x}${y}`}
              transform={`matrix(${x} 0 0 ${y} ${(1 - x) * size.x} ${(1 - y) * size.y})`}
            >
              {tiles}
            </g>
          )),
        )}
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
}
