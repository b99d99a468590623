import type { ReactNode } from 'react';
import type { Spot } from '../../core/tiles.js';
import type { Vector } from '../../core/vector.js';
import type { CellContext } from './Cell.js';
import { stretchedUrl } from '../content/useImages.js';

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
  const pictures = plan.tiles.flatMap((tile, index) =>
    tile.kind === 'image' && images.outcome(tile) !== null
      ? { src: stretchedUrl(tile), cell: cells[index]!, id: `${id}-${index}` }
      : [],
  );
  // Images side by side blend at their edges and leave seams. Crisp boxes filled with them do not.
  const fills = pictures.map(({ src, cell, id }) => (
    <pattern key={id} id={id} patternUnits="userSpaceOnUse" {...cell}>
      <image href={src} preserveAspectRatio="none" width={cell.width} height={cell.height} />
    </pattern>
  ));
  const boxes = pictures.map(({ cell, id }) => (
    <rect key={id} shapeRendering="crispEdges" fill={`url(#${id})`} {...cell} />
  ));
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
      {fills}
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
              {boxes}
            </g>
          )),
        )}
      </pattern>
      <rect shapeRendering="crispEdges" width="100%" height="100%" fill={`url(#${id})`} />
    </svg>
  );
}
