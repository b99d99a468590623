import type { ReactNode } from 'react';
import { layoutLength, layoutSize } from '../../../browser/size.js';
import { isImage } from '../../../core/content.js';
import { perAxis, type Vector } from '../../../core/vector.js';
import { stretchedUrl } from '../../content/useImages.js';
import type { RingPlan } from '../ring-plan.js';
import type { RingContext } from '../tile-css.js';
import { createWrapMotion } from '../wrap-motion.js';
import { renderCopies } from './copies.js';
import type { RingMeasurement, RingStrategy, Swatch } from './strategy.js';

/** Past this many elements, a ring of images is painted as a pattern. */
const PATTERN_FROM = 80;

export function canBePattern({ tiles, isReadable }: RingPlan): boolean {
  return !isReadable && tiles.every((tile) => tile.space || (isImage(tile) && !tile.spots));
}

export function needsPattern(plan: RingPlan, { x, y }: Vector): boolean {
  return x * y > 4 && x * y * plan.tiles.length > PATTERN_FROM && canBePattern(plan);
}

/** It holds all that is painted, so the old picture stays whole while new tiles wait to be measured. */
export function readSwatch(copy: HTMLElement, plan: RingPlan, ring: RingMeasurement): Swatch {
  const { copySize: size, edges, phase } = ring;
  const images = plan.tiles.flatMap((tile, index) => {
    const cell = copy.children[index]!;
    const image = cell.querySelector('img') ?? (cell as HTMLImageElement);
    if (!isImage(tile) || (image.complete && image.currentSrc && !image.naturalWidth)) return [];
    const own = layoutSize(image);
    const { x, y } = perAxis((axis) => {
      const gap = layoutLength(image, axis === 'x' ? 'margin-right' : 'margin-bottom');
      return axis === plan.axis ? edges[index]! : (size[axis] - own[axis] - gap) * plan.across;
    });
    const url = (!plan.isPlain && image.currentSrc) || stretchedUrl(tile);
    return { url, place: { x, y, width: own.x, height: own.y } };
  });
  return { start: phase, size, images };
}

function paint({ start, size, images }: Swatch, { plan, id }: RingContext): ReactNode {
  const { x, y } = plan.rules;
  const reflections = (repeats: boolean): number[] => (plan.mirror && repeats ? [1, -1] : [1]);
  const columns = reflections(x.repeats);
  const rows = reflections(y.repeats);
  // Images side by side blend at their edges and leave seams. Crisp boxes filled with them do not.
  const fills = images.map(({ url, place }, index) => (
    <pattern key={index} id={`${id}-${index}`} patternUnits="userSpaceOnUse" {...place}>
      <image href={url} preserveAspectRatio="none" width={place.width} height={place.height} />
    </pattern>
  ));
  const boxes = images.map(({ place }, index) => (
    <rect key={index} shapeRendering="crispEdges" fill={`url(#${id}-${index})`} {...place} />
  ));
  return (
    <svg
      aria-hidden
      className="rps-art"
      style={{
        position: 'absolute',
        left: x.repeats ? 0 : start.x,
        top: y.repeats ? 0 : start.y,
        width: x.repeats ? '100%' : size.x,
        height: y.repeats ? '100%' : size.y,
      }}
    >
      {fills}
      <pattern
        id={id}
        x={x.repeats ? start.x : 0}
        y={y.repeats ? start.y : 0}
        width={size.x * columns.length}
        height={size.y * rows.length}
        patternUnits="userSpaceOnUse"
      >
        {rows.map((down) =>
          columns.map((across) => (
            <g
              key={`${across}${down}`}
              transform={`matrix(${across} 0 0 ${down} ${(1 - across) * size.x} ${(1 - down) * size.y})`}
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

/** Small images as one SVG pattern, where they would take hundreds of elements. */
export const patternStrategy: RingStrategy = {
  render: (context, { swatch }) => ({
    children: renderCopies(context, undefined, undefined, paint(swatch!, context)),
  }),
  createMotion: createWrapMotion,
};
