/** How much of a ring to draw before anything is measured, as on the server. */
import { isPlane } from './layer-rules.js';
import type { RingPlan } from './ring-plan.js';
import { crossAxis, perAxis, type Axis, type Vector } from './vector.js';

/** The most tiles in the server's HTML, and the view that it draws for. */
const SERVER_TILES = 64;
const SERVER_VIEW: Vector = { x: 5120, y: 2160 };
/** Pixels taken for a tile of unknown size, for a ring of unknown thickness, and for its room. */
const TILE = 600;
const THICKNESS = 160;
const ROOM = 600;

/** The length of one copy. It errs toward small tiles, as a copy too many is only clipped. */
function guessPeriod({ tiles, rules, axis }: RingPlan, along: Axis): number {
  const given = rules.tileSize === 'fit' ? rules[crossAxis(axis)].size : rules.tileSize;
  const thickness = (given?.endsWith('px') && parseFloat(given)) || THICKNESS;
  const lengths = tiles.map((tile) => {
    const length = along === 'x' ? tile.width : tile.height;
    const across = along === 'x' ? tile.height : tile.width;
    const scale = tile.isPicture && rules.tileSize !== 'natural' ? thickness / across! : 1;
    return tile.space ? 0 : length! * scale || TILE;
  });
  return lengths.slice(0, along === axis ? undefined : 1).reduce((sum, length) => sum + length, 0);
}

/** How many tiles of a long list fill the view. */
export function guessRun(plan: RingPlan): number {
  const share = SERVER_VIEW[plan.axis] / guessPeriod(plan, plan.axis);
  return Math.min(Math.ceil(share * plan.tiles.length), SERVER_TILES);
}

/** How many copies to draw, and how many of them come before the first. */
export function guessCopies(plan: RingPlan): Record<'copies' | 'lead', Vector> {
  const { tiles, rules, room, tracks } = plan;
  const most = Math.max(1, Math.floor((isPlane(rules) ? 8 : SERVER_TILES) / tiles.length));
  const count = (axis: Axis, side: number, pixels: number): number => {
    const pan = tracks.art.flatMap((track) =>
      track.property === axis ? track.values.map(Math.abs) : [],
    );
    const length = pixels + (room[axis][side]!.length && ROOM + Math.max(0, ...pan));
    return tiles.length && rules[axis].repeats
      ? Math.min(Math.ceil(length / guessPeriod(plan, axis)), most)
      : 0;
  };
  const lead = perAxis((axis) => count(axis, 0, rules.origin ? SERVER_VIEW[axis] / 2 : 0));
  return { lead, copies: perAxis((axis) => lead[axis] + (count(axis, 1, SERVER_VIEW[axis]) || 1)) };
}
