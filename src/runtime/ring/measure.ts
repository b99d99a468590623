import { isPlane } from '../../model/layer-rules.js';
import type { RingPlan } from '../../model/ring-plan.js';
import { periodEdges } from '../../model/ring.js';
import { perAxis, type Vector } from '../../model/vector.js';
import { layoutLength, layoutSize } from '../window/layout-size.js';

export interface RingMeasurement {
  paneSize: Vector;
  copySize: Vector;
  period: Vector;
  /** Where the first tile starts in the pane. */
  phase: Vector;
  edges: number[];
  /** The side of the square about the scene's centre that a turning plane must cover. */
  turnSpan: number;
  /** How far before the pane that square starts. */
  turnLead: Vector;
}

/** The room that each tile takes along a ring whose tiles are not all mounted. */
export type StepsOf = (copy: HTMLElement, plan: RingPlan, pane: Vector, scene: Vector) => number[];

function readSteps(copy: HTMLElement, { tiles, axis }: RingPlan): number[] {
  const [size, gap] = axis === 'x' ? ['width', 'margin-right'] : ['height', 'margin-bottom'];
  return [...copy.children].slice(0, tiles.length).map((cell) => {
    const box = cell.localName === 'picture' ? cell.lastElementChild! : cell;
    return layoutLength(box, size) + layoutLength(box, gap);
  });
}

/** Undefined while the ring has no size, as when it is hidden or empty, or waits for an image that gives it one. */
export function measureRing(
  pane: HTMLElement,
  plan: RingPlan,
  scene: Vector,
  stepsOf?: StepsOf,
): RingMeasurement | undefined {
  const { rules, tiles, axis, mirror } = plan;
  const first = pane.firstElementChild!.firstElementChild as HTMLElement;
  const box = pane.parentElement!;
  const paneSize = layoutSize(pane);
  // Where a policy blocks the stylesheet the box is not positioned, and would grow with every copy.
  if (pane.offsetParent !== box || !paneSize[axis]) return undefined;

  const images = [...first.querySelectorAll<HTMLImageElement>('img.rps-art')];
  const isUnsized = tiles.some(({ src, width }) => src && !width);
  if (isUnsized && images.some((image) => !image.complete)) return undefined;
  const copySize = layoutSize(first);
  const edges = periodEdges((stepsOf ?? readSteps)(first, plan, paneSize, scene), mirror);
  if (stepsOf) copySize[axis] = edges[tiles.length]!;
  if (!copySize[axis] || (isPlane(rules) && !copySize.y)) return undefined;

  const start = { x: box.offsetLeft + pane.offsetLeft, y: box.offsetTop + pane.offsetTop };
  const centre = perAxis((each) => scene[each] / 2 - start[each]);
  const reach = perAxis((each) => Math.max(centre[each], paneSize[each] - centre[each]));
  const turnSpan = 2 * Math.ceil(Math.hypot(reach.x, reach.y));
  return {
    paneSize,
    copySize,
    edges,
    period: perAxis((each) => (rules[each].repeats ? copySize[each] * (mirror ? 2 : 1) : 0)),
    phase: { x: first.offsetLeft, y: first.offsetTop },
    turnSpan,
    turnLead: perAxis((each) => turnSpan / 2 - centre[each]),
  };
}
