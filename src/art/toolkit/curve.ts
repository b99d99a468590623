import { times, whole } from './markup.js';
import type { Random } from './random.js';

export type Curve = (x: number) => number;

/**
 * A smooth curve within ±1 that rises and falls `swells` times in `period`, then repeats. It is near
 * its highest at `firstCrest`.
 */
export function rollingCurve(
  random: Random,
  period: number,
  swells: number,
  firstCrest = random(0, period),
): Curve {
  const count = swells * 2;
  const spacing = period / count;
  const knots = times(count, (index) => ({
    x: (index + (index ? random(-0.28, 0.28) : 0)) * spacing,
    y: random(index ? 0.1 : 0.9, 1) * (index % 2 ? -1 : 1),
  }));
  knots.push({ x: period, y: knots[0]!.y });
  return (x) => {
    const at = (((x - firstCrest) % period) + period) % period;
    const next = knots.findIndex((knot) => knot.x > at);
    const from = knots[next - 1]!;
    const to = knots[next]!;
    const t = (at - from.x) / (to.x - from.x);
    return from.y + (to.y - from.y) * t * t * (3 - 2 * t);
  };
}

/** The sine of an angle in whole turns, within 0.001, by arithmetic that every engine rounds alike. */
export function sine(turns: number): number {
  const t = turns - Math.round(turns);
  const arch = 8 * t * (1 - 2 * Math.abs(t));
  return arch * (0.775 + 0.225 * Math.abs(arch));
}

/** A sum of sines within ±1, smoother than `rollingCurve`. `counts` are their swells in `period`. */
export function flowingCurve(random: Random, period: number, counts: readonly number[]): Curve {
  const waves = counts.map((count) => ({ count, phase: random(), weight: random(0.7, 1) / count }));
  const total = waves.reduce((sum, { weight }) => sum + weight, 0);
  return (x) =>
    waves.reduce(
      (sum, wave) => sum + wave.weight * sine((x * wave.count) / period + wave.phase),
      0,
    ) / total;
}

/**
 * Path data along a periodic curve, less the first command. It starts and ends outside the tile, so
 * both edges cut the same segment and the slope carries over the wrap.
 */
function trace(curve: Curve, width: number, step: number): string {
  // Each T segment mirrors the last control point and would pile up rounding errors; q does not.
  const control = (index: number) => Math.round(curve(index * step));
  let path = `${(control(-2) + control(-1)) / 2}q`;
  for (let index = -1; index <= width / step + 1; index++) {
    const rise = (control(index) - control(index - 1)) / 2;
    const nextRise = (control(index + 1) - control(index)) / 2;
    path += `${step / 2} ${rise} ${step} ${rise + nextRise} `;
  }
  return path.replaceAll(' -', '-').trimEnd();
}

/** Path data for a periodic curve. */
export function lineAlong(curve: Curve, width: number, step: number): string {
  return `M${-1.5 * step} ${trace(curve, width, step)}`;
}

/** Path data for everything under a periodic curve, down past `bottom`. */
export function areaUnder(curve: Curve, width: number, bottom: number, step: number): string {
  return `M${-1.5 * step} ${bottom + 9}V${trace(curve, width, step)}` + whole`V${bottom + 9}z`;
}

/** The line that `areaUnder` really draws, which rounds off the curve's crests: things stand on it. */
export function asDrawn(curve: Curve, width: number, step: number): Curve {
  const count = width / step;
  const controls = times(count, (index) => Math.round(curve(index * step)));
  const control = (index: number) => controls[(index + count) % count]!;
  return (x) => {
    const index = Math.round(x / step);
    const t = x / step - index + 0.5;
    const bend = (1 - t) * (1 - t) * (control(index - 1) - control(index));
    return control(index) + (bend + t * t * (control(index + 1) - control(index))) / 2;
  };
}
