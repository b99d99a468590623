import { layoutLength, layoutSize } from '../../browser/size.js';
import { isPlane } from '../../core/layer-rules.js';
import { periodEdges, tileStarts } from '../../core/tile-layout.js';
import { perAxis } from '../../core/vector.js';
import type { RingPlan } from './ring-plan.js';
import type { RingMeasurement, RingParts, RingStrategy } from './strategies/strategy.js';

function readSteps(copy: HTMLElement, { tiles, axis }: RingPlan): number[] {
  const [size, gap] = axis === 'x' ? ['width', 'margin-right'] : ['height', 'margin-bottom'];
  return [...copy.children].slice(0, tiles.length).map((cell) => {
    const box = cell.localName === 'picture' ? cell.lastElementChild! : cell;
    return layoutLength(box, size) + layoutLength(box, gap);
  });
}

/** Where each tile starts in the period. In a ring of children, each child counts as a tile. */
export function readStarts(
  first: HTMLElement,
  plan: RingPlan,
  edges: number[],
): Map<unknown, number> {
  if (!plan.isChildren) return tileStarts(plan.tiles, edges);
  const children = [...first.firstElementChild!.firstElementChild!.children] as HTMLElement[];
  return new Map(
    children.map((child) => [child, (plan.axis === 'x' ? child.offsetLeft : child.offsetTop) ?? 0]),
  );
}

/** Undefined while the ring has no size, as when it is hidden or empty. */
export function measureRing(
  { frame, track, world }: RingParts,
  plan: RingPlan,
  { measureSteps, createMotion }: RingStrategy,
): RingMeasurement | undefined {
  const { rules, tiles, axis, mirror } = plan;
  const first = track.firstElementChild as HTMLElement;
  const box = frame.parentElement!;
  const frameSize = layoutSize(frame);
  // Where a policy blocks the stylesheet the box is not positioned, and would grow with every copy.
  if (frame.offsetParent !== box || !frameSize[axis]) return undefined;

  const copySize = layoutSize(first);
  const edges = periodEdges(
    measureSteps?.(first, plan, frameSize, world.size) ?? readSteps(first, plan),
    mirror,
  );
  if (measureSteps) copySize[axis] = edges[tiles.length]!;
  if (!copySize[axis] || (isPlane(rules) && !copySize.y)) return undefined;

  const start = { x: box.offsetLeft + frame.offsetLeft, y: box.offsetTop + frame.offsetTop };
  const centre = perAxis((each) => world.size[each] / 2 - start[each]);
  const reach = perAxis((each) => Math.max(centre[each], frameSize[each] - centre[each]));
  const turnSpan = 2 * Math.ceil(Math.hypot(reach.x, reach.y));
  return {
    frameSize,
    copySize,
    edges,
    period: perAxis((each) => (rules[each].repeats ? copySize[each] * (mirror ? 2 : 1) : 0)),
    phase: createMotion ? { x: first.offsetLeft, y: first.offsetTop } : { x: 0, y: 0 },
    turnSpan,
    turnLead: perAxis((each) => turnSpan / 2 - centre[each]),
  };
}
