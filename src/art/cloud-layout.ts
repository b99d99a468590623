import type { Spot } from '../core/tiles.js';
import { clamp } from '../core/vector.js';
import { times } from './markup.js';
import { fractionOr } from './options.js';
import { createRandom, type Random } from './random.js';

/** Fourteen boxes wide: one tile spans 3440 px in a box of 250 px. */
export const CLOUD_TILE = { width: 5600, height: 400 };

/** The room one cloud has: its centre, the height of its flat base, and its size. */
export interface CloudBox {
  x: number;
  base: number;
  width: number;
  height: number;
}

/** Places clouds on the tile, furthest first, all clear of its top and bottom. */
export function scatterClouds(random: Random, density?: number): CloudBox[] {
  const count = Math.round(6 + 20 * fractionOr(density, 0.5));
  let nearness = random();
  return times(count, (index) => {
    // Golden-ratio steps keep neighbours apart in size and height, with no pattern to the eye.
    nearness = (nearness + random(0.52, 0.72)) % 1;
    const width = 130 + 400 * nearness * nearness + random(0, 70);
    const height = width * random(0.24, 0.38);
    // One cloud to a slot, so that no stretch of sky is empty. Far clouds lie nearer the horizon.
    const x = ((index + random(0.2, 0.8)) / count) * CLOUD_TILE.width;
    const base =
      height * 1.15 + 10 + (365 - height * 1.15) * (random(0, 0.75) + 0.25 * (1 - nearness));
    return { x, base, width, height };
  }).sort((a, b) => a.width - b.width);
}

/** Places for a sprite, each whole inside the tile, so that none is cut at an edge or the wrap. */
export function spriteSpots(seed?: number, density?: number): Spot[] {
  return scatterClouds(createRandom('clouds', seed), density).map(({ x, base, width, height }) => ({
    x: clamp(x - width / 2, 0, CLOUD_TILE.width - width) / CLOUD_TILE.width,
    y: (base - height * 1.15) / CLOUD_TILE.height,
    width: width / CLOUD_TILE.width,
    height: (height * 1.15) / CLOUD_TILE.height,
  }));
}
