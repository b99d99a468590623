import { isSvgFile } from '../../model/content.js';
import { changesShape } from '../../model/layer-rules.js';
import type { RingPlan } from '../../model/ring-plan.js';
import { isConstant } from '../../model/track.js';
import { isWebKit } from '../window/engine.js';
import type { RingMeasurement } from './measure.js';
import { copiesNeeded, isOfImages } from './shape.js';

/** Past this many elements, a ring of images is painted as a pattern. */
const PATTERN_FROM = 80;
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
    (plan.mirror || !plan.gap) &&
    area <= LARGEST_PATTERN
  );
}

function isDense(plan: RingPlan, ring: RingMeasurement): boolean {
  const { x, y } = copiesNeeded(plan, ring).copies;
  return !plan.isWallpaper && x * y > 4 && x * y * plan.tiles.length > PATTERN_FROM;
}

/** Whether one pattern should stand in for a ring's copies. */
export function needsPattern(plan: RingPlan, ring: RingMeasurement): boolean {
  return !plan.isLong && isOfImages(plan) && (showsSeams(plan, ring) || isDense(plan, ring));
}
