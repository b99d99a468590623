import type { Body } from '../../core/body.js';
import { secondsInTile, tileUnder } from '../../core/crossing.js';
import { bodySpeed } from '../../core/placement.js';
import { periodOf } from '../../core/ring.js';
import { listAxis, tileInSlot } from '../../core/tile-layout.js';
import { clamp } from '../../core/vector.js';
import { cameraSpeed, isMoving, type World } from '../../core/world.js';
import { callSafely } from '../call-safely.js';

/** Takes the edges from `periodEdges`, and the number of tiles. */
type TileCheck = (
  edges: readonly number[],
  count: number,
  onTileChange?: (index: number) => void,
) => number;

/**
 * Makes the check behind `onTileChange`, to be run after every draw. It returns the seconds until
 * steady motion reaches the next tile. Sway is left out, so that a restless hand crosses nothing.
 */
export function createTileCheck(body: Body, world: World): TileCheck {
  let slot: number | undefined;
  let index: number | undefined;

  return (edges, count, onTileChange) => {
    const length = periodOf(edges);
    if (!onTileChange || !length) {
      slot = index = undefined;
      return Infinity;
    }
    const axis = listAxis(body.rules);
    const { camera } = world;
    const followed = camera.followed?.seen[axis] ?? NaN;
    const follows = !Number.isNaN(followed);
    const inView = follows ? followed - camera[axis] : world.size[axis] / 2;
    const onRing = inView - body[axis].start - body[axis].origin - body[axis].offset;
    const position = body.rules[axis].repeats ? onRing : clamp(onRing, 0, length - 1);

    const previous = index;
    slot = tileUnder(edges, position, slot);
    index = tileInSlot(slot, count, edges.length - 1 > count);
    if (previous !== undefined && previous !== index)
      callSafely('onTileChange', onTileChange, index);

    const pointSpeed = follows && isMoving(world) ? -cameraSpeed(world, axis) : 0;
    const speed = position === onRing ? pointSpeed - bodySpeed(body, world, axis) : 0;
    return secondsInTile(edges, slot, position, speed);
  };
}
