import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { mix } from '../toolkit/color.js';
import { colorsOr, cycle } from '../toolkit/color-list.js';
import { ratio, stops } from '../toolkit/markup.js';
import { DISTANCES, type FieldOptions } from '../weather/field.js';
import { layOutShapes, type ShapeLayoutOptions } from './shape-layout.js';

export interface ShapesOptions extends ShapeLayoutOptions, Pick<FieldOptions, 'distance'> {
  /** CSS colours that the shapes share; the first twelve are used. Default violet, pink, amber and teal. */
  colors?: readonly string[];
}

const COLORS = ['#7c5cff', '#ff6b9d', '#ffb23e', '#22c7b8'];

const solid = (path: string) => (paint: string) =>
  `<path fill="${paint}" stroke="${paint}" stroke-width="12" stroke-linejoin="round" d="${path}"/>`;
const line = (path: string, width: number) => (paint: string) =>
  `<path fill="none" stroke="${paint}" stroke-width="${width}" stroke-linecap="round" d="${path}"/>`;

/** Each stays within 50 of the origin, so it may turn in its square. Their number is prime, so that shapes and colours pair anew. */
const FIGURES: ((paint: string) => string)[] = [
  (paint) => `<circle r="42" fill="${paint}"/>`,
  line('M0-36a36 36 0 0 0 0 72 36 36 0 0 0 0-72', 20),
  solid('M0-42 37 22H-37z'),
  line('M-39 6q10-34 20-6t19 0 19 0 20-6', 12),
  (paint) =>
    `<path fill="${paint}" d="M0-48 42-24V24L0 48-42 24V-24z"/><path fill="#fff" opacity=".3" d="M0-48 42-24 0 0-42-24z"/><path opacity=".12" d="M0 0 42-24V24L0 48z"/>`,
  line('M-32 0H32M0-32V32', 20),
  solid('M-40-14H40a40 40 0 0 1-80 0z'),
  (paint) => `<path fill="${paint}" d="M0-50Q7-7 50 0 7 7 0 50-7 7-50 0-7-7 0-50"/>`,
  (paint) => `<rect x="-36" y="-36" width="72" height="72" rx="20" fill="${paint}"/>`,
  line('M-32 18a32 36 0 1 1 64 0', 20),
  line('M-22 14 22-14', 38),
];

export function drawShapes(options: ShapesOptions = {}): Artwork {
  const { seed, density, clearMiddle } = options;
  const only = DISTANCES.indexOf(options.distance!);
  const bodies = cycle(colorsOr(options.colors, COLORS), 12);
  return createArtwork({
    width: 1600,
    height: 900,
    fluid: true,
    shape: ['shapes', seed, density, clearMiddle, only],
    colors: { bodies, lights: bodies.map((color) => mix(color, '#ffffff', 0.55)) },
    draw({ bodies, lights }) {
      const slots = layOutShapes(options).filter(({ nearness }) => only < 0 || nearness === only);
      const drawn = slots.map(({ index, left, top, width, height, angle }) => {
        const tone = index % bodies.length;
        const sheen = stops([
          [0, lights[tone]!],
          [0.75, bodies[tone]!],
        ]);
        // A nested viewport keeps the shape square, and in its cell, in a box of any shape.
        return (
          `<svg x="${ratio(left)}%" y="${ratio(top)}%" width="${ratio(width)}%" height="${ratio(height)}%" viewBox="-50 -50 100 100">` +
          `<radialGradient id="@g${index}" gradientUnits="userSpaceOnUse" cx="-22" cy="-28" r="85">${sheen}</radialGradient>` +
          `<g transform="rotate(${angle})">${FIGURES[index % FIGURES.length]!(`url(#@g${index})`)}</g></svg>`
        );
      });
      return drawn.join('');
    },
  });
}
