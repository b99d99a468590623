import type { Artwork } from '../toolkit/artwork.js';
import { colorsOr, cycle } from '../toolkit/color-list.js';
import { radialGradient, ratio, times, whole, type GradientStop } from '../toolkit/markup.js';
import type { Random } from '../toolkit/random.js';
import { drawField, type FieldOptions } from './field.js';

export type ParticleVariant = 'dust' | 'fireflies' | 'bubbles' | 'embers' | 'petals' | 'confetti';

export interface ParticlesOptions extends FieldOptions {
  /** What flies. Default `"dust"`. */
  variant?: ParticleVariant;
  /** CSS colours that the particles share; the first six are used. Default: by the variant. */
  colors?: readonly string[];
}

interface Look {
  colors: string[];
  /** From far to near. */
  counts: [number, number, number];
  scales: [number, number, number];
  /** The stops of `glow`. */
  glow?: (color: string) => GradientStop[];
  /** One particle, within 20 of the origin. */
  draw: (paint: { color: string; glow: string }, random: Random) => string;
}

const COLORS = 6;

/** Seen from any side, as something flat that tumbles is. */
const tumbled = (random: Random, markup: string) =>
  whole`<g transform="rotate(${random(0, 360)})scale(1 ${ratio(random(0.45, 1))})skewX(${random(-20, 20)})">${markup}</g>`;

const LOOKS: Record<ParticleVariant, Look> = {
  dust: {
    colors: ['#fff3d6', '#ffe2b0'],
    counts: [380, 130, 36],
    scales: [0.085, 0.2, 0.75],
    glow: (color) => [
      [0.45, color, 0.8],
      [1, color, 0],
    ],
    draw: ({ glow }, random) =>
      `<circle r="20" fill="${glow}" fill-opacity="${ratio(random(0.3, 0.8))}"/>`,
  },
  fireflies: {
    colors: ['#f4ff8a', '#ffe36e', '#c8ff8a'],
    counts: [110, 55, 22],
    scales: [0.6, 1.05, 1.9],
    glow: (color) => [
      [0.09, color],
      [0.18, color, 0.45],
      [0.4, color, 0.15],
      [0.7, color, 0.04],
      [1, color, 0],
    ],
    draw: ({ glow }) => `<circle r="20" fill="${glow}"/><circle r="1.1" fill="#fff" opacity=".8"/>`,
  },
  bubbles: {
    colors: ['#e3f8ff', '#bdeeff'],
    counts: [130, 55, 20],
    scales: [0.22, 0.55, 1.35],
    glow: (color) => [
      [0.4, color, 0.03],
      [0.8, color, 0.14],
      [0.94, color, 0.36],
      [1, color, 0.75],
    ],
    draw: ({ glow }) =>
      `<circle r="20" fill="${glow}"/><path fill="#fff" opacity=".8" d="M-15-5A16 16 0 0 1-3-16Q-9-10-15-5"/><path fill="#fff" opacity=".35" d="M16 4A17 17 0 0 1 3 17Q11 12 16 4"/>`,
  },
  embers: {
    colors: ['#ff8a2b', '#ffb347', '#ff5a24'],
    counts: [240, 100, 30],
    scales: [0.42, 0.75, 1.3],
    glow: (color) => [
      [0.1, color, 0.7],
      [0.35, color, 0.22],
      [0.7, color, 0.04],
      [1, color, 0],
    ],
    draw: ({ color, glow }, random) =>
      whole`<g transform="rotate(${random(-10, 45)})"><ellipse rx="13" ry="20" fill="${glow}"/><path fill="${color}" d="M0-5q5 4 ${random(-4, 1)} ${random(9, 20)}Q-4-2 0-5"/><ellipse cy="-1" rx=".9" ry="2.4" fill="#fff3c4"/></g>`,
  },
  petals: {
    colors: ['#ffa9c4', '#ffc4d5', '#f78fb1'],
    counts: [130, 66, 26],
    scales: [0.42, 0.7, 1.15],
    draw: ({ color }, random) =>
      tumbled(
        random,
        `<path fill="${color}" d="M-17 0C-10-12 8-15 16-5L12 0l5 4C9 15-9 11-17 0"/><path fill="#fff" opacity=".3" d="M-17 0C-10-12 8-15 16-5L12 0Q-2-5-17 0"/>`,
      ),
  },
  confetti: {
    colors: ['#ff5d8f', '#ffc83d', '#2fd0b5', '#4d8dff', '#a271ff', '#ff8a48'],
    counts: [230, 120, 48],
    scales: [0.42, 0.66, 1],
    draw: ({ color }, random) =>
      tumbled(
        random,
        [
          `<path fill="${color}" d="M-11-7Q0-4 11-7V7Q0 10-11 7z"/>`,
          `<path fill="${color}" d="M-14-4H14V5H-14z"/>`,
          `<circle r="8" fill="${color}"/>`,
          `<path fill="none" stroke="${color}" stroke-width="4" d="M-15 0q5-11 10 0t10 0 10 0"/>`,
        ][Math.floor(random(0, 4))]!,
      ),
  },
};

export function particleVariant(variant: unknown): ParticleVariant {
  return Object.keys(LOOKS).includes(variant as string) ? (variant as ParticleVariant) : 'dust';
}

export function drawParticles(options: ParticlesOptions = {}): Artwork {
  const variant = particleVariant(options.variant);
  const { colors, counts, scales, glow, draw } = LOOKS[variant];
  return drawField(options, {
    shape: [variant],
    // Always as many, so that a longer list is no change of shape.
    colors: cycle(colorsOr(options.colors, colors), COLORS),
    define: (list) =>
      glow ? list.map((color, index) => radialGradient(`g${index}`, glow(color))).join('') : '',
    swarm: (nearness, list, random) => ({
      count: counts[nearness]!,
      // What tumbles needs more poses than what glows.
      shapes: times(glow ? COLORS : COLORS * 3, (index) =>
        draw({ color: list[index % COLORS]!, glow: `url(#@g${index % COLORS})` }, random),
      ),
      scales: [0.75, 1.15].map((size) => size * scales[nearness]!),
      reach: 24,
    }),
  });
}
