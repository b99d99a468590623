import type { Artwork } from '../toolkit/artwork.js';
import { ratio, shapeGradient } from '../toolkit/markup.js';
import { colorOr } from '../toolkit/options.js';
import { drawField, windOr, type FieldOptions } from './field.js';

export interface RainOptions extends FieldOptions {
  /** Any CSS colour. Default a pale blue. */
  color?: string;
  /** From −1 (hard to the left) to 1 (hard to the right). Default 0.25. */
  wind?: number;
}

/** How far a drop moves sideways for each pixel that it falls. Streaks lie along their path. */
export function rainSlant(wind: unknown): number {
  return 0.6 * windOr(wind, 0.25);
}

const STREAKS = [
  { count: 520, width: 0.55, length: 13, opacity: 0.45 },
  { count: 210, width: 0.8, length: 26, opacity: 0.6 },
  { count: 60, width: 1.4, length: 54, opacity: 0.6 },
];

export function drawRain(options: RainOptions = {}): Artwork {
  const slant = ratio(rainSlant(options.wind));
  return drawField(options, {
    shape: ['rain', slant],
    colors: [colorOr(options.color, '#dbe9f7')],
    define: ([color]) =>
      shapeGradient('g', [
        [0, color!, 0],
        [0.85, color!],
      ]),
    swarm(nearness) {
      const { count, width, length, opacity } = STREAKS[nearness]!;
      const streak = `<ellipse rx="${width}" ry="${length}" fill="url(#@g)" fill-opacity="${opacity}" transform="matrix(1 0 ${slant} 1 0 0)"/>`;
      return { count, shapes: [streak], scales: [0.75, 1, 1.25], reach: length };
    },
  });
}
