import type { Artwork } from '../toolkit/artwork.js';
import { radialGradient } from '../toolkit/markup.js';
import { colorOr } from '../toolkit/options.js';
import { drawField, type FieldOptions, type Swarm } from './field.js';

export interface SnowOptions extends FieldOptions {
  /** Any CSS colour. Default white. */
  color?: string;
}

/** Far flakes are many and sharp; near ones are few, large and out of focus. */
function flakes(nearness: number, [color]: string[]): Swarm {
  return [
    {
      count: 600,
      shapes: [`<circle r="1" fill="${color}" opacity=".6"/>`],
      scales: [1, 1.3, 1.7],
      reach: 2,
    },
    { count: 260, shapes: ['<circle r="3" fill="url(#@s)"/>'], scales: [0.8, 1.05, 1.4], reach: 3 },
    { count: 70, shapes: ['<circle r="7" fill="url(#@b)"/>'], scales: [0.85, 1.15, 1.7], reach: 7 },
  ][nearness]!;
}

export function drawSnow(options: SnowOptions = {}): Artwork {
  return drawField(options, {
    shape: ['snowfall'],
    colors: [colorOr(options.color, '#fff')],
    define: ([color]) =>
      radialGradient('s', [
        [0.5, color!, 0.9],
        [1, color!, 0],
      ]) +
      radialGradient('b', [
        [0.15, color!, 0.8],
        [0.45, color!, 0.55],
        [0.75, color!, 0.14],
        [1, color!, 0],
      ]),
    swarm: flakes,
  });
}
