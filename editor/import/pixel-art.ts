import type { Pixels } from './traits.js';

const MAX_COLORS = 256;
/** Smooth edges take many levels of opacity. Pixel art has none, or a few for glass and haze. */
const MAX_OPACITIES = 6;
/** In the art's own pixels. Anything finer is not blocky on a screen. */
const MAX_HEIGHT = 450;
/** The mean change between unlike neighbours, summed over the channels. A gradient has less. */
const MIN_STEP = 24;

const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);

/** Whether a picture at its own size is pixel art, as drawn or enlarged by a whole number. */
export function isPixelArt({ data, width, height }: Pixels): boolean {
  const colors = new Set<number>();
  const opacities = new Set<number>();
  let block = 0;
  let steps = 0;
  let stepSum = 0;

  function compare(index: number, neighbour: number, position: number): void {
    let step = 0;
    for (let c = 0; c < 4; c++) step += Math.abs(data[index + c]! - data[neighbour + c]!);
    if (!step) return;
    steps++;
    stepSum += step;
    block = divisor(block, position);
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = (y * width + x) * 4;
      colors.add((data[index]! << 16) | (data[index + 1]! << 8) | data[index + 2]!);
      opacities.add(data[index + 3]!);
      if (x) compare(index, index - 4, x);
      if (y) compare(index, index - width * 4, y);
    }
    if (colors.size > MAX_COLORS || opacities.size > MAX_OPACITIES) return false;
  }
  // An opaque drawing has its smooth edges as colours, so it gives itself away with fewer.
  if (opacities.size === 1 && block === 1 && colors.size > 64) return false;
  return steps > 0 && stepSum / steps >= MIN_STEP && height / block <= MAX_HEIGHT;
}
