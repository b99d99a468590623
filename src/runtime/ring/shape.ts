import { warn } from '../../dev/warn.js';
import { changesShape, isPlane } from '../../model/layer-rules.js';
import { guessCopies } from '../../model/ring-guess.js';
import { isImage, isSvgFile } from '../../model/content.js';
import type { RingPlan } from '../../model/ring-plan.js';
import { copiesToCover } from '../../model/ring.js';
import { LONGEST_STRETCH } from '../../model/stretch.js';
import { isConstant } from '../../model/track.js';
import { AXES, perAxis, ZERO, type Vector } from '../../model/vector.js';
import { isWebKit } from '../window/engine.js';
import type { RingMeasurement } from './measure.js';

/** The most copies of a ring that are drawn as elements. */
const MAX_COPIES = 1000;
/** Past this many elements, a ring of images is painted as a pattern. */
const PATTERN_FROM = 80;

const AS_GUESSED = { copies: undefined, lead: undefined };

function suitsPattern({ tiles, isReadable }: RingPlan): boolean {
  return !isReadable && tiles.every((tile) => tile.space || (isImage(tile) && !tile.spots));
}

/** Device pixels past which WebKit blurs a pattern. */
const LARGEST_PATTERN = 4096 ** 2;

/** WebKit leaves a line at the edges of an SVG file whose size is not whole pixels, a step beside a flipped one, and a line between any tiles that are scaled or turned. A pattern has none of these. */
function showsSeams(plan: RingPlan, { period, copySize }: RingMeasurement): boolean {
  if (!isWebKit()) return false;
  const area = (period.x || copySize.x) * (period.y || copySize.y) * devicePixelRatio ** 2;
  // An animated scale or turn is of one surface, which has no seams.
  const constants = [...plan.tracks.camera, ...plan.tracks.keyframes].filter(isConstant);
  return (
    (plan.tiles.some(isSvgFile) || changesShape(constants)) &&
    !plan.isLong &&
    (plan.mirror || !plan.gap) &&
    area <= LARGEST_PATTERN &&
    suitsPattern(plan)
  );
}

/** The copies that a measured ring must render. None where the first guess serves, or where they are so dense that it is painted. */
export function copiesFor(
  plan: RingPlan,
  ring: RingMeasurement,
): Record<'copies' | 'lead', Vector | undefined> & { isDense?: boolean } {
  const { rules, isReadable } = plan;
  const { copySize, period, phase, paneSize, turnSpan } = ring;
  if (showsSeams(plan, ring)) return { ...AS_GUESSED, isDense: true };
  if (plan.isWallpaper || plan.isLong) return AS_GUESSED;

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
  const count = copies.x * copies.y;
  if (count > 4 && count * plan.tiles.length > PATTERN_FROM && suitsPattern(plan)) {
    return { ...AS_GUESSED, isDense: true };
  }

  // A drawing's spare copies are clipped, and cost less to keep than to remove and paint again.
  const guess = guessCopies(plan);
  const isEnough = (each: 'x' | 'y'): boolean =>
    lead[each] <= guess.lead[each] &&
    copies[each] - lead[each] <= guess.copies[each] - guess.lead[each];
  if (!isReadable && !suitsPattern(plan) && copies.y < 2 && AXES.every(isEnough)) return AS_GUESSED;
  if (count <= MAX_COPIES) return { copies, lead };
  if (process.env.NODE_ENV !== 'production') {
    warn(
      `<Layer> would need over ${MAX_COPIES} copies and is drawn once. Make its tiles or children larger, or add a gap.`,
    );
  }
  return { copies: { x: 1, y: 1 }, lead: ZERO };
}
