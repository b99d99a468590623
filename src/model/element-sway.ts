import type { ElementMotionProps } from './element-rules.js';
import type { LeanProps } from './lean.js';
import { type Vector, readFactor } from './vector.js';

/** The pixels that an element with no scene sways by. On one that leans, `tilt` alone only turns it. */
export function readSway({
  pointer,
  tilt,
  sway,
  lean,
}: Pick<ElementMotionProps, 'pointer' | 'tilt' | 'sway'> & LeanProps): Vector {
  return readFactor(pointer || tilt ? sway : 0, lean && !pointer ? 0 : 24);
}
