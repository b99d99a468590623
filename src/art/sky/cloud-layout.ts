import type { Spot } from '../../model/content.js';
import { clamp } from '../../model/values.js';
import { times } from '../toolkit/markup.js';
import { fractionOr } from '../toolkit/options.js';
import { createRandom, type Random } from '../toolkit/random.js';

/** Fourteen boxes wide: one tile spans 3440 px in a box of 250 px. */
export const CLOUD_TILE = { width: 5600, height: 400 };

/** The room one cloud has: its centre, the height of its flat base, and its size. */
export interface CloudBox {
  x: number;
  base: number;
  width: number;
  height: number;
}

/** Places clouds on the tile, furthest first, each whole inside it so that no edge cuts one. */
export function scatterClouds(random: Random, density?: number): CloudBox[] {
  const count = Math.round(7 + 22 * fractionOr(density, 0.5));
  // The first cloud is of middling size, because it is all that a phone shows at first.
  let nearness = random(0.8, 1);
  let altitude = random();
  return times(count, (index) => {
    // Golden-ratio steps keep neighbours apart in size and height, with no pattern to the eye.
    nearness = (nearness + random(0.52, 0.72)) % 1;
    altitude = (altitude + random(0.25, 0.55)) % 1;
    const width = 150 + 440 * nearness * nearness + random(0, 90);
    const height = width * random(0.17, 0.33);
    // One cloud to a slot, so that no stretch of sky is empty. Far clouds lie nearer the horizon.
    const slot = ((index + random(0.2, 0.8)) / count) * CLOUD_TILE.width;
    const x = clamp(slot, width / 2 + 9, CLOUD_TILE.width - width / 2 - 9);
    const base = height + 15 + (360 - height) * (0.8 * altitude + 0.2 * (1 - nearness));
    return { x, base, width, height };
  }).sort((a, b) => a.width - b.width);
}

/** The same places for a sprite, as shares of the tile. */
export function spriteSpots(seed?: number, density?: number): Spot[] {
  return scatterClouds(createRandom('clouds', seed), density).map(({ x, base, width, height }) => ({
    x: (x - width / 2) / CLOUD_TILE.width,
    y: (base - height) / CLOUD_TILE.height,
    width: width / CLOUD_TILE.width,
    height: height / CLOUD_TILE.height,
  }));
}
