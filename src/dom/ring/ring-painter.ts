import type { Store } from '../../browser/store.js';
import { setPeriods, type Body } from '../../core/body.js';
import { isPlane } from '../../core/layer-rules.js';
import { bodySpeed, glideOf, trackStart } from '../../core/placement.js';
import { runNear, slotStart } from '../../core/ring.js';
import { AXES, type Axis } from '../../core/vector.js';
import type { Painter, Stage } from '../../engine/stage.js';
import { createTileCheck } from '../../engine/drivers/tile-change.js';
import type { Mover } from '../layer/mover.js';
import {
  measureRing,
  type RingElements,
  type RingMeasurement,
  type RingShape,
} from './ring-measure.js';
import type { RingPlan } from './ring-plan.js';

/** What the painter needs from the last render. */
export interface RingInputs {
  plan: RingPlan;
  /** Every image whose size decides the period has loaded or failed. */
  isReady: boolean;
  pixelated?: boolean;
  onTileChange?: (index: number) => void;
}

export interface RingParts extends RingElements {
  stage: Stage;
  body: Body;
  mover: Mover;
  /** What React must render for the ring to cover its frame. */
  shape: Store<RingShape>;
  inputs: { readonly current: RingInputs };
}

/** Measures a ring and moves its track. */
export function createRingPainter(parts: RingParts): Painter {
  const { stage, body, mover, shape, inputs, frame, track } = parts;
  const { world } = stage;
  const checkTile = createTileCheck(body, world);
  let ring: RingMeasurement | undefined;
  let isLaidOut = false;
  let heading = 0;
  /** A plane that has turned reaches past its frame, to the scene's corners at every heading. */
  let hasTurned = false;
  /** Until it moves, a track needs no period to spare, and is left as the server drew it. */
  let hasMoved = false;

  const lead = (axis: Axis): number => (hasTurned ? ring!.turnLead[axis] : 0);
  const isUnderWay = (axis: Axis): number => body[axis].position || bodySpeed(body, world, axis);

  function layOut({ turnLead, turnSpan }: RingMeasurement): void {
    const { plan } = inputs.current;
    for (const axis of AXES) {
      const view = hasTurned ? `${turnSpan}px` : '100%';
      // A half-painted last pixel would come into view just before the wrap.
      const spare = Math.ceil(body[axis].period);
      // A track that clips one axis clips both in WebKit, so it must hold a long ring's whole run.
      const size = plan.isLong ? 'max-content' : `calc(${view} + ${spare}px)`;
      const isSized = body[axis].period && (hasMoved || hasTurned || plan.isLong);
      track.style[axis === 'x' ? 'width' : 'height'] = isSized ? size : '';
    }
    frame.style.transformOrigin = `${turnSpan / 2 - turnLead.x}px ${turnSpan / 2 - turnLead.y}px`;
    // Only percentage gaps read it, and a new variable restyles everything in the ring.
    const gaps = [plan.gap, ...plan.tiles.map((tile) => tile.kind === 'gap' && tile.length)];
    if (gaps.join().includes('%')) track.style.setProperty('--rps-width', `${world.size.x}px`);
  }

  function turn(): void {
    const next = isPlane(body.rules) ? world.camera.heading : 0;
    if (next === heading) return;
    heading = next;
    frame.style.rotate = `${-heading % 360}deg`;
    if (hasTurned) return;
    frame.style.willChange = 'transform';
    hasTurned = true;
    isLaidOut = false;
  }

  function drawShort(now: number, steady: boolean): void {
    const { pixelated } = inputs.current;
    mover.place(trackStart(body.x, lead('x')), trackStart(body.y, lead('y')), pixelated);
    if (!steady) return;
    for (const axis of AXES) {
      const glide = glideOf(body, world, axis, lead(axis));
      if (glide) mover.glide(axis, glide, now);
    }
  }

  /** The track holds only the run near the view. Returns the seconds until that run must change. */
  function drawLong(now: number, steady: boolean, { edges, frameSize }: RingMeasurement): number {
    const { axis } = inputs.current.plan;
    const phase = -body[axis].position;
    const { first, last, from, to } = runNear(edges, phase, frameSize[axis]);
    const { run } = shape.get();
    if (run?.first !== first || run.last !== last) shape.set({ run: { first, last } });

    const start = slotStart(edges, first) - phase;
    const { pixelated } = inputs.current;
    if (axis === 'x') mover.place(start, body.y.position, pixelated);
    else mover.place(body.x.position, start, pixelated);
    if (!steady) return Infinity;

    const speed = bodySpeed(body, world, axis);
    for (const each of AXES) {
      const glide = glideOf(body, world, each);
      // It stops where the mounted tiles end, should the main thread be that late.
      const end = speed > 0 ? 0 : start + frameSize[axis] - (slotStart(edges, last + 1) - phase);
      const along = { from: start, to: end, speed, delay: 0, loops: false };
      if (glide) mover.glide(each, each === axis ? along : glide, now);
    }
    return speed ? (speed < 0 ? to - phase : phase - from) / Math.abs(speed) + 1e-3 : Infinity;
  }

  return {
    measure() {
      const { plan, isReady, onTileChange } = inputs.current;
      ring = (isReady && measureRing(parts, plan, world.size, !!onTileChange)) || undefined;
      if (!ring) return;
      isLaidOut = false;
      const { x, y } = ring.frameSize;
      // Percentage gaps were measured under the width last written, which may trail the scene's.
      setPeriods(body, ring.period, [x, y, track.style.getPropertyValue('--rps-width')]);
      if (!plan.isLong && JSON.stringify(ring.shape) !== JSON.stringify(shape.get()))
        shape.set(ring.shape);
    },
    draw(now, steady) {
      if (!ring) return mover.place(0, 0);
      const { plan, onTileChange } = inputs.current;
      turn();
      if (!hasMoved && AXES.some(isUnderWay)) {
        hasMoved = true;
        isLaidOut = false;
      }
      if (!isLaidOut) layOut(ring);
      isLaidOut = true;
      if (!plan.isLong) drawShort(now, steady);
      const runLasts = plan.isLong ? drawLong(now, steady, ring) : Infinity;
      return Math.min(runLasts, checkTile(ring.edges, plan.tiles.length, onTileChange));
    },
  };
}
