import { copiesToCover } from '../../../core/ring.js';
import { isPlane } from '../../../core/layer-rules.js';
import { LONGEST_STRETCH } from '../../../core/stretch.js';
import { AXES, perAxis, ZERO, type Vector } from '../../../core/vector.js';
import { warn } from '../../../dev/warn.js';
import { guessCopies, type RingPlan } from '../ring-plan.js';
import { copiesStrategy, ONE_COPY } from './copies.js';
import { longRunStrategy, suitsLongRun } from './long-run.js';
import { canBePattern, needsPattern, patternStrategy, readSwatch } from './pattern.js';
import { fittingStrategy, scrollableStrategy } from './single-copy.js';
import type { RingMeasurement, RingShape, RingStrategy } from './strategy.js';
import { suitsWallpaper, wallpaperStrategy } from './wallpaper.js';

/** The most copies of a ring that are drawn as elements. */
const MAX_COPIES = 1000;

export function chooseStrategy(plan: RingPlan, { overflows, swatch }: RingShape): RingStrategy {
  if (plan.isStopped && overflows) return scrollableStrategy;
  if (suitsLongRun(plan)) return longRunStrategy;
  if (plan.waitsForOverflow && !overflows) return fittingStrategy;
  if (suitsWallpaper(plan)) return wallpaperStrategy;
  return swatch && canBePattern(plan) ? patternStrategy : copiesStrategy;
}

/** What a measured ring must render. `first` is its first copy, and `box` the size of its layer. */
export function shapeFor(
  plan: RingPlan,
  ring: RingMeasurement,
  first: HTMLElement,
  box: Vector,
): RingShape {
  const { rules, axis, isReadable } = plan;
  const { copySize, period, phase, frameSize, turnSpan } = ring;
  const overflows =
    plan.isStopped || plan.waitsForOverflow ? copySize[axis] > box[axis] + 1 : undefined;
  const shape = overflows === undefined ? {} : { overflows };
  if (chooseStrategy(plan, shape) !== copiesStrategy) return shape;

  const lead = perAxis(
    (each) => period[each] && Math.max(0, Math.ceil(phase[each] / copySize[each])),
  );
  const copies = perAxis((each) => {
    // A plane has its copies for any heading from the start, so that turning needs no render.
    const view = isPlane(rules) ? turnSpan : frameSize[each];
    const stretch = isReadable ? 0 : Math.min(period[each] / 2, LONGEST_STRETCH);
    const length = view + stretch + period[each] - copySize[each] - phase[each];
    return period[each] ? lead[each] + Math.max(1, copiesToCover(length, copySize[each])) : 1;
  });
  if (needsPattern(plan, copies)) return { ...shape, swatch: readSwatch(first, plan, ring) };

  // A drawing's spare copies are clipped, and cost less to keep than to remove and paint again.
  const guess = guessCopies(plan);
  const isEnough = (each: 'x' | 'y'): boolean =>
    lead[each] <= guess.lead[each] &&
    copies[each] - lead[each] <= guess.copies[each] - guess.lead[each];
  if (!isReadable && !canBePattern(plan) && copies.y < 2 && AXES.every(isEnough)) return shape;
  if (copies.x * copies.y <= MAX_COPIES) return { ...shape, copies, lead };
  if (process.env.NODE_ENV !== 'production') {
    warn(
      `<Layer> would need over ${MAX_COPIES} copies and is drawn once. Make its tiles or children larger, or add a gap.`,
    );
  }
  return { ...shape, copies: ONE_COPY, lead: ZERO };
}
