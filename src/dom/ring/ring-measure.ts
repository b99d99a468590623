import { layoutLength, layoutSize } from '../../browser/size.js';
import { isPlane } from '../../core/layer-rules.js';
import { copiesToCover } from '../../core/ring.js';
import { periodEdges, tileSteps } from '../../core/tile-layout.js';
import { perAxis, type Vector } from '../../core/vector.js';
import { warn } from '../../dev/warn.js';
import type { Swatch } from './Pattern.js';
import { guessCopies, type RingPlan } from './ring-plan.js';

/** Past this many elements, a ring of images is painted as a pattern. */
const PATTERN_FROM = 80;
/** The most copies of a ring that are drawn as elements. */
export const MAX_COPIES = 1000;

export interface RingElements {
  /** The box with its room. It turns with the heading, and carries the track where script moves it. */
  frame: HTMLElement;
  /** What moves. Its first child is the first copy, or in a long ring a ruler. */
  track: HTMLElement;
}

/** The part of a ring's markup that follows from measuring it. Empty until then. */
export interface RingShape {
  copies?: Vector;
  swatch?: Swatch;
  run?: { first: number; last: number };
}

export interface RingMeasurement {
  shape: RingShape;
  frameSize: Vector;
  period: Vector;
  /** Empty where nothing needs them. */
  edges: number[];
  /** The side of the square about the scene's centre that a turning plane must cover. */
  turnSpan: number;
  /** How far before the frame that square starts. */
  turnLead: Vector;
}

function readSwatch(copy: HTMLElement, steps: number[], plan: RingPlan): Swatch {
  const size = layoutSize(copy);
  const edges = periodEdges(steps, false);
  const cells = [...copy.children].map((cell, index) => {
    const own = layoutSize(cell);
    const { x, y } = perAxis((axis) => {
      const gap = layoutLength(cell, axis === 'x' ? 'margin-right' : 'margin-bottom');
      return axis === plan.axis ? edges[index]! : (size[axis] - own[axis] - gap) * plan.across;
    });
    return { x, y, width: own.x, height: own.y };
  });
  return { origin: { x: copy.offsetLeft, y: copy.offsetTop }, size, cells };
}

function readSteps(copy: HTMLElement, { tiles, axis }: RingPlan): number[] {
  const [size, gap] = axis === 'x' ? ['width', 'margin-right'] : ['height', 'margin-bottom'];
  return [...copy.children]
    .slice(0, tiles.length)
    .map((cell) => layoutLength(cell, size) + layoutLength(cell, gap));
}

/** Undefined while the ring has no size, as when it is hidden or empty. */
export function measureRing(
  { frame, track }: RingElements,
  plan: RingPlan,
  scene: Vector,
  needsEdges: boolean,
): RingMeasurement | undefined {
  const { rules, tiles, axis, mirror } = plan;
  const copy = track.firstElementChild as HTMLElement;
  const box = frame.parentElement!;
  const frameSize = layoutSize(frame);
  // Where a policy blocks the stylesheet the box is not positioned, and would grow with every copy.
  if (frame.offsetParent !== box || !frameSize[axis]) return undefined;

  const copySize = layoutSize(copy);
  let edges: number[] = [];
  if (plan.isLong) {
    const measures = {
      frame: frameSize,
      gap: copySize.x,
      tileHeight: copySize.y,
      sceneWidth: scene.x,
    };
    edges = periodEdges(tileSteps(tiles, rules, measures), mirror);
    copySize[axis] = edges[tiles.length]!;
  } else if (needsEdges) {
    edges = periodEdges(readSteps(copy, plan), mirror);
  }
  if (!copySize[axis] || (isPlane(rules) && !copySize.y)) return undefined;

  const start = { x: box.offsetLeft + frame.offsetLeft, y: box.offsetTop + frame.offsetTop };
  const centre = perAxis((each) => scene[each] / 2 - start[each]);
  const reach = perAxis((each) => Math.max(centre[each], frameSize[each] - centre[each]));
  const turnSpan = 2 * Math.ceil(Math.hypot(reach.x, reach.y));
  const turnLead = perAxis((each) => turnSpan / 2 - centre[each]);

  const period = perAxis((each) => (rules[each].repeats ? copySize[each] * (mirror ? 2 : 1) : 0));
  // A plane has its copies for any heading from the start, so that turning needs no render.
  const copies = perAxis((each) => {
    const view = isPlane(rules) ? turnSpan : frameSize[each];
    return period[each] ? copiesToCover(view, copySize[each]) + (mirror ? 1 : 0) : 1;
  });

  const isImages =
    !plan.hasContent &&
    tiles.every((tile) => tile.kind === 'gap' || (tile.kind === 'image' && !tile.spots));
  const count = copies.x * copies.y;
  let shape: RingShape = { copies };
  // A drawing's spare copies are clipped, and cost less to keep than to remove and paint again.
  const keepsGuess =
    tiles[0]?.kind === 'drawing' && copies.x <= guessCopies(plan).x && copies.y < 2;
  if (plan.wallpaper || plan.isLong || keepsGuess) {
    shape = {};
  } else if (isImages && count > 4 && count * tiles.length > PATTERN_FROM) {
    shape = { swatch: readSwatch(copy, readSteps(copy, plan), plan) };
  } else if (count > MAX_COPIES) {
    if (process.env.NODE_ENV !== 'production') {
      warn(
        `<Layer> would need over ${MAX_COPIES} copies and is drawn once. Make its tiles or children larger, or add a gap.`,
      );
    }
    shape = { copies: { x: 1, y: 1 } };
  }
  return { shape, frameSize, period, edges, turnSpan, turnLead };
}
