import { warn } from '../../dev/warn.js';
import { isPlane } from '../../model/layer-rules.js';
import { guessCopies } from '../../model/ring-guess.js';
import { isImage } from '../../model/content.js';
import type { RingPlan } from '../../model/ring-plan.js';
import { copiesToCover } from '../../model/ring.js';
import { LONGEST_STRETCH } from '../../model/stretch.js';
import { AXES, perAxis, ZERO, type Vector } from '../../model/vector.js';
import type { RingMeasurement } from './measure.js';

/** The most copies of a ring that are drawn as elements. */
const MAX_COPIES = 1000;

type Copies = Record<'copies' | 'lead', Vector>;

/** Whether a ring is only decorative image files, and gaps. */
export function isOfImages({ tiles, isReadable }: RingPlan): boolean {
  return !isReadable && tiles.every((tile) => tile.space || (isImage(tile) && !tile.spots));
}

/** The copies that cover a ring's pane wherever it has moved to. */
export function copiesNeeded({ rules, isReadable }: RingPlan, ring: RingMeasurement): Copies {
  const { copySize, period, phase, paneSize, turnSpan } = ring;
  const lead = perAxis(
    (each) => period[each] && Math.max(0, Math.ceil(phase[each] / copySize[each])),
  );
  const copies = perAxis((each) => {
    // A plane has its copies for any heading from the start, so that turning needs no render.
    const view = isPlane(rules) ? turnSpan : paneSize[each];
    const stretch = isReadable ? 0 : Math.min(period[each] / 2, LONGEST_STRETCH);
    const length = view + stretch + period[each] - copySize[each] - phase[each];
    return period[each] ? lead[each] + Math.max(1, copiesToCover(length, copySize[each])) : 1;
  });
  return { copies, lead };
}

/** The copies that a measured ring must render. Undefined where the first guess serves. */
export function copiesToRender(plan: RingPlan, ring: RingMeasurement): Copies | undefined {
  if (plan.isWallpaper || plan.isLong) return undefined;
  const { copies, lead } = copiesNeeded(plan, ring);

  // A drawing's spare copies are clipped, and cost less to keep than to remove and paint again.
  const guess = guessCopies(plan);
  const isEnough = (each: 'x' | 'y'): boolean =>
    lead[each] <= guess.lead[each] &&
    copies[each] - lead[each] <= guess.copies[each] - guess.lead[each];
  if (!plan.isReadable && !isOfImages(plan) && copies.y < 2 && AXES.every(isEnough))
    return undefined;
  if (copies.x * copies.y <= MAX_COPIES) return { copies, lead };
  if (process.env.NODE_ENV !== 'production') {
    warn(
      `<Layer> would need over ${MAX_COPIES} copies and is drawn once. Make its tiles or children larger, or add a gap.`,
    );
  }
  return { copies: { x: 1, y: 1 }, lead: ZERO };
}
