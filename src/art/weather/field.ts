import { createArtwork, type Artwork } from '../toolkit/artwork.js';
import { fractionOr } from '../toolkit/options.js';
import { createRandom, type Random } from '../toolkit/random.js';
import { placesOnPlane, scatter, stamps, stampShape } from '../toolkit/scatter.js';

export const DISTANCES = ['far', 'middle', 'near'] as const;

export interface FieldOptions {
  /** Any number. The same seed always gives the same picture. Default 1. */
  seed?: number;
  /** From 0 (a few) to 1 (thick). Default 0.5. */
  density?: number;
  /** Draws one depth alone, for layers of your own. Default: all three in one picture. */
  distance?: (typeof DISTANCES)[number];
}

/** Wider than an ultrawide screen, so that no flake is seen twice in a row. */
const TILE = { width: 3600, height: 960 };

/** How many small things fly at one distance, and what they look like. */
export interface Swarm {
  /** On a tile, at the default density. */
  count: number;
  /** The kinds, drawn around the origin. They share the count. */
  shapes: string[];
  /** Each kind comes in each of these. */
  scales: number[];
  /** How far a shape reaches from the origin, at scale 1. */
  reach: number;
}

interface FieldStyle {
  /** What tells this field from others with the same seed, and its own options. */
  shape: [subject: string, ...unknown[]];
  colors: string[];
  /** Gradients that the shapes use. */
  define: (colors: string[]) => string;
  /** `nearness` is 0, 1 or 2. */
  swarm: (nearness: number, colors: string[], random: Random) => Swarm;
}

function drawSwarm(random: Random, id: string, swarm: Swarm, share: number): string {
  const { shapes, scales, reach } = swarm;
  const points = scatter(random, TILE, Math.round(swarm.count * share));
  const groups = shapes.length * scales.length;
  const kinds = shapes.map((shape, kind) => {
    const sizes = scales.map((scale, size) => {
      const own = points.filter((_, index) => index % groups === size * shapes.length + kind);
      return stamps(id + kind, placesOnPlane(own, TILE, reach * scale + 4), scale);
    });
    return stampShape(id + kind, shape) + sizes.join('');
  });
  return kinds.join('');
}

/** Small things in the air, on a tile that repeats both ways. */
export function drawField({ seed, density, distance }: FieldOptions, style: FieldStyle): Artwork {
  const amount = fractionOr(density, 0.5);
  const share = 0.15 + amount * (1.15 + 1.1 * amount);
  const only = DISTANCES.indexOf(distance!);
  return createArtwork({
    ...TILE,
    shape: [...style.shape, seed, share, only],
    colors: { list: style.colors },
    draw({ list }) {
      const swarms = DISTANCES.map((name, nearness) => {
        if (only >= 0 && only !== nearness) return '';
        const random = createRandom(style.shape[0] + name, seed);
        return drawSwarm(random, name[0]!, style.swarm(nearness, list, random), share);
      });
      return style.define(list) + swarms.join('');
    },
  });
}

/** Wind held to −1 to 1, or the fallback. */
export function windOr(value: unknown, fallback: number): number {
  return Number.isFinite(value) ? Math.min(1, Math.max(-1, value as number)) : fallback;
}
