/** Calls `onTileChange`. */
import type { Body } from '../../model/body.js';
import { secondsInTile, tileUnder } from '../../model/crossing.js';
import { bodySpeed } from '../../model/placement.js';
import { tileInSlot } from '../../model/ring.js';
import { periodOf } from '../../model/slots.js';
import { listAxis } from '../../model/layer-rules.js';
import { clamp } from '../../model/values.js';
import { cameraSpeed, isMoving, type World } from '../../model/world.js';
import { bodyOf, stageOf, type Stage } from '../stage/stage.js';
import type { LayerSubject } from '../subject.js';
import { callSafely } from '../window/call-safely.js';
import type { Cleanup } from '../window/listen.js';
import type { Watched } from '../window/store.js';

/**
 * Makes the check, to be run after every draw. It returns the seconds until
 * steady motion reaches the next tile. Sway is left out, so that a restless hand crosses nothing.
 */
function createTileCheck(
  body: Body,
  world: World,
): (count: number, onTileChange: unknown) => number {
  let slot: number | undefined;
  let index: number | undefined;

  return (count, onTileChange) => {
    const { edges } = body;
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

/** `read` gives the layer's number of tiles and its callback, as they are now. */
export function followTiles(
  stage: Stage,
  body: Body,
  read: () => [count: number, onTileChange: unknown],
): Cleanup {
  const check = createTileCheck(body, stage.world);
  return stage.addPainter({ draw: () => check(...read()) });
}

export function start({ scene }: LayerSubject, layer: Watched<LayerSubject>): Cleanup {
  return followTiles(stageOf(scene), bodyOf(layer), () => [
    layer.get().plan?.tiles.length ?? 0,
    layer.get().props.onTileChange,
  ]);
}
