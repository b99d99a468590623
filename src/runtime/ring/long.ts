/** A ring so long that only the tiles near the view are mounted. */
import { bodySpeed, glideOf } from '../../model/placement.js';
import type { CellPlan, RingPlan } from '../../model/ring-plan.js';
import { modulo, isReflected, tileInSlot } from '../../model/ring.js';
import { runNear, slotStart, type SlotRun, periodOf } from '../../model/slots.js';
import { crossAxis } from '../../model/vector.js';
import type { LayerSubject } from '../subject.js';
import { stepsInPixels } from './steps.js';
import type { Cleanup } from '../window/listen.js';
import type { Store } from '../window/store.js';
import { start as startTiles } from './tiles.js';
import type { CreateMotion } from './wrap-motion.js';

/** The most tiles that are mounted at once. */
const MAX_RUN = 2000;

function cellsOf({ first, last }: SlotRun, edges: number[], plan: RingPlan): CellPlan[] {
  const { tiles, mirror, axis, isReadable } = plan;
  const slots = edges.length - 1;
  const cells = Array.from({ length: Math.min(last - first + 1, MAX_RUN) }, (_, order) => ({
    slot: modulo(first + order, slots),
    lap: Math.floor(order / tiles.length),
    style: isReadable ? ({ order } as object) : undefined,
  }));
  if (isReadable) {
    // Tab comes in at the first tile or the last, goes through them in order, and leaves.
    for (const slot of [0, tiles.length - 1]) {
      const start =
        slotStart(edges, Math.floor(first / slots) * slots + slot) - slotStart(edges, first);
      const style = { position: 'absolute', [axis === 'x' ? 'left' : 'top']: start };
      if (cells.every((cell) => cell.slot !== slot)) cells.push({ slot, lap: 0, style });
    }
    cells.sort((a, b) => a.slot - b.slot);
  }
  return cells.map(({ slot, lap, style }) => ({
    // The same across the wrap, so that a tile in view keeps its element.
    key: `${slot + lap * slots}`,
    index: tileInSlot(slot, tiles.length, mirror),
    isCopy: lap > 0,
    isReflected: isReflected(slot, tiles.length, mirror),
    style,
  }));
}

/** Moves the mounted tiles of a long ring, and has React mount the next ones in time. */
function runMotion({ shape }: LayerSubject): CreateMotion {
  let mounted = '';
  return (_, world, body, mover) =>
    ({ edges, paneSize, phase: origin }, plan, now, steady, crisp) => {
      const { axis } = plan;
      const phase = -body[axis].position - origin[axis];
      const run = runNear(edges, phase, paneSize[axis]);
      const { first, last, from, to } = run;
      if (mounted !== (mounted = [first, last, edges.length, periodOf(edges)].join())) {
        shape.set({ ...shape.get(), cells: cellsOf(run, edges, plan) });
      }

      // The tiles already stand at the origin.
      const start = slotStart(edges, first) - phase - origin[axis];
      const speed = steady ? bodySpeed(body, world, axis) : 0;
      // It stops where the mounted tiles end, should the main thread be that late.
      const spare = paneSize[axis] - slotStart(edges, last + 1) + slotStart(edges, first);
      const end = (speed > 0 ? 0 : spare) - origin[axis];
      const along = speed ? { from: start, to: end, speed, delay: 0, loops: false } : undefined;
      const across = steady ? glideOf(body, world, crossAxis(axis)) : undefined;
      if (axis === 'x') mover.move(start, body.y.position, crisp, now, along, across);
      else mover.move(body.x.position, start, crisp, now, across, along);
      return speed ? (speed < 0 ? to - phase : phase - from) / Math.abs(speed) + 1e-3 : Infinity;
    };
}

export function start(first: LayerSubject, layer: Store<LayerSubject>): Cleanup {
  return startTiles(first, layer, {
    createMotion: runMotion(first),
    stepsOf: (copy, { tiles, rules, gap }, pane, scene) =>
      stepsInPixels(copy, tiles, rules, gap, pane, scene.x).steps,
  });
}
