import { setPeriods } from '../../core/body.js';
import { AXES, perAxis } from '../../core/vector.js';
import { createTileCheck } from '../../engine/drivers/tile-change.js';
import type { Painter } from '../../engine/stage.js';
import { measureRing, readStarts } from './ring-measure.js';
import type { RingPlan } from './ring-plan.js';
import { shapeFor } from './strategies/choose.js';
import type { RingMeasurement, RingParts, RingStrategy } from './strategies/strategy.js';

/** What the painter needs from the last render. */
export interface RingInputs {
  plan: RingPlan;
  strategy: RingStrategy;
  /** Every image whose size decides the period has loaded or failed. */
  isReady: boolean;
  pixelated?: boolean;
  onTileChange?: (index: number) => void;
}

/** Measures a ring, and moves its track in the way of the strategy that it has now. */
export function createRingPainter(
  parts: RingParts,
  inputs: { readonly current: RingInputs },
): Painter {
  const { world, body, mover, shape, frame, track } = parts;
  const checkTile = createTileCheck(body, world);
  const move = inputs.current.strategy.createMotion?.(parts);
  let ring: RingMeasurement | undefined;
  let sceneWidth = '';
  Object.assign(track.style, { width: '', height: '', clipPath: '' });

  return {
    measure() {
      const { plan, strategy, isReady } = inputs.current;
      ring = isReady ? measureRing(parts, plan, strategy) : undefined;
      if (!ring) return;
      const first = track.firstElementChild as HTMLElement;
      const { x, y } = ring.frameSize;
      // Percentage gaps were measured under the width last written, which may trail the scene's.
      const lengths = [x, y, track.style.getPropertyValue('--rps-scene')];
      setPeriods(body, ring.period, lengths, readStarts(first, plan, ring.edges));
      body.fits = plan.waitsForOverflow && !move;
      for (const axis of AXES) {
        const isRing = move && body.rules[axis].repeats;
        body[axis].origin = isRing
          ? ring.phase[axis] + (axis === 'x' ? frame.offsetLeft : frame.offsetTop)
          : 0;
        if (!move) body[axis].period = body[axis].offset = 0;
      }
      // Only percentage gaps read it, and a new variable restyles everything in the ring.
      const gaps = [plan.gap, ...plan.tiles.map((tile) => tile.space)];
      if (gaps.join().includes('%')) sceneWidth = `${world.size.x}px`;

      const { run } = shape.get();
      const next = {
        ...shapeFor(
          plan,
          ring,
          first,
          perAxis((axis) => body[axis].size),
        ),
        run,
      };
      if (JSON.stringify(next) !== JSON.stringify(shape.get())) shape.set(next);
    },
    draw(now, steady) {
      if (sceneWidth) track.style.setProperty('--rps-scene', sceneWidth);
      sceneWidth = '';
      if (!ring || !move) return mover.stop();
      const { plan, pixelated, onTileChange } = inputs.current;
      const due = move(ring, plan, now, steady, pixelated);
      // Chromium paints a moving surface with text at the fraction where it first was, which leaves a
      // hairline between boxes. It does not if the surface is turned in depth, however little.
      if (plan.isReadable && track.style.willChange && !track.style.rotate)
        track.style.rotate = 'x 1e-6deg';
      return Math.min(due, checkTile(ring.edges, plan.tiles.length, onTileChange));
    },
  };
}
