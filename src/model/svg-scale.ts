/**
 * Firefox and WebKit round the size that they draw an SVG file at to whole pixels, and keep its shape
 * inside that. What one side loses, the picture loses along the other, which can be several pixels.
 */
import { AXES, crossAxis, perAxis, type Axis, type Vector } from './vector.js';

/** Less than this many pixels is the rounding of layout. */
const TINY = 0.02;

/** WebKit rounds down. This scale makes a file of some shape fill the size that it was given. */
export function scaleToFill(size: Vector, shape: Vector): Vector {
  const rounded = perAxis((axis) => Math.floor(size[axis] + TINY));
  const zoom = Math.min(rounded.x / shape.x, rounded.y / shape.y);
  return perAxis((axis) => rounded[axis] / (shape[axis] * zoom));
}

/** Firefox rounds either way, and after any scale. So this is an even one, for the most that can be lost. */
function evenScale(size: Vector): Vector {
  const isWhole = AXES.every((axis) => Math.abs(size[axis] - Math.round(size[axis])) < TINY);
  return perAxis((axis) => (isWhole ? 1 : 1 + 1 / size[crossAxis(axis)] + 1 / size[axis]));
}

/** The scale at which a file still covers its box. `isAtEdge` says whether it is cropped at one end only. */
export function scaleToCover(
  box: Vector,
  shape: Vector,
  isAtEdge: Record<Axis, boolean>,
  roundsDown: boolean,
): Vector {
  const zoom = Math.max(box.x / shape.x, box.y / shape.y);
  const size = perAxis((axis) => shape[axis] * zoom);
  const whole = roundsDown ? scaleToFill(size, shape) : evenScale(size);
  const scale = perAxis((axis) => {
    const missing = (whole[axis] - 1) * size[axis];
    const spare = isAtEdge[axis] ? 0 : size[axis] - box[axis];
    return 1 + Math.max(missing - spare, 0) / box[axis];
  });
  return roundsDown ? scale : perAxis(() => Math.max(scale.x, scale.y));
}
