import type { Body } from '../../model/body.js';
import type { RingPlan } from '../../model/ring-plan.js';
import type { World } from '../../model/world.js';
import { isPlane } from '../../model/layer-rules.js';
import { bodySpeed, glideOf, rowStart, type Glide } from '../../model/placement.js';
import {
  isWorthHolding,
  LONGEST_STRETCH,
  positionIn,
  secondsLeft,
  stretchFor,
  type Stretch,
} from '../../model/stretch.js';
import { AXES, perAxis, type Axis } from '../../model/vector.js';
import type { Mover } from '../stage/mover.js';
import type { RingMeasurement } from './measure.js';
import { createTurning } from './turning.js';

/** `pane` is the box with its room, and the mover moves its child. */
export type CreateMotion = (
  pane: HTMLElement,
  world: World,
  body: Body,
  mover: Mover,
) => RingMotion;

/** It returns the seconds until it must draw again. */
type RingMotion = (
  ring: RingMeasurement,
  plan: RingPlan,
  now: number,
  steady: boolean,
  crisp?: boolean,
) => number;

interface AxisState {
  /** Until it moves, a mover needs no period to spare, and is left as the server drew it. */
  hasMoved: boolean;
  period: number;
  stretch?: Stretch;
  /** Only the stretch is painted. */
  isClipped: boolean;
  position: number;
  glide?: Glide;
}

/** Moves a ring that is a period longer than its pane, and wraps it. */
export const createWrapMotion: CreateMotion = (pane, world, body, mover) => {
  const element = pane.firstElementChild as HTMLElement;
  const turn = createTurning(pane);
  const states = perAxis((): AxisState => ({
    hasMoved: false,
    period: 0,
    isClipped: false,
    position: 0,
  }));
  let laidOutFor: RingMeasurement | undefined;
  let isTurned = false;

  function layOut(ring: RingMeasurement): void {
    laidOutFor = ring;
    const { x, y } = perAxis((axis) => {
      const { hasMoved, period, stretch, isClipped } = states[axis];
      const view = isTurned ? `${ring.turnSpan}px` : '100%';
      // A half-painted last pixel would come into view just before the wrap.
      const spare = Math.ceil(isClipped ? Math.max(period, -stretch!.min) : period);
      return {
        size: period && (hasMoved || isTurned) ? `calc(${view} + ${spare}px)` : '',
        before: isClipped ? `${-stretch!.max}px` : '0px',
        after: isClipped ? `${spare + stretch!.min}px` : '0px',
      };
    });
    const isClipped = states.x.isClipped || states.y.isClipped;
    const clipPath = isClipped ? `inset(${y.before} ${x.after} ${y.after} ${x.before})` : '';
    Object.assign(element.style, { width: x.size, height: y.size, clipPath });
  }

  /** Returns the seconds until the axis needs a new stretch. */
  function place(axis: Axis, lead: number, mayClip: boolean, steady: boolean): number {
    const state = states[axis];
    const { position, offset, period } = body[axis];
    const speed = bodySpeed(body, world, axis);
    if (period !== state.period) state.stretch = undefined;
    state.period = period;
    if (period && !state.hasMoved && (position || speed)) {
      state.hasMoved = true;
      laidOutFor = undefined;
    }

    const sway = Math.min(Math.abs(body.rules[axis].rate), 1) * Math.abs(world.rules.sway[axis]);
    const motion = { position, offset, period, speed, sway };
    const tries =
      mayClip && period && state.hasMoved && (state.stretch?.extra ?? 0) < LONGEST_STRETCH;
    const stretch = tries ? stretchFor(motion, state.stretch) : state.stretch;
    const isClipped = !!tries && isWorthHolding(stretch!, period);
    if (isClipped !== state.isClipped || (isClipped && stretch !== state.stretch))
      laidOutFor = undefined;
    state.stretch = stretch;
    state.isClipped = isClipped;

    if (!isClipped) {
      state.position = rowStart(body[axis], lead);
      state.glide = steady ? glideOf(body, world, axis, lead) : undefined;
      return Infinity;
    }
    state.position = positionIn(stretch!, position, period);
    // It stops where the stretch ends, should the main thread be that late.
    const to = speed < 0 ? stretch!.min : stretch!.max;
    state.glide =
      steady && speed ? { from: state.position, to, speed, delay: 0, loops: false } : undefined;
    return secondsLeft(stretch!, motion);
  }

  return (ring, plan, now, steady, crisp) => {
    if (turn(ring, isPlane(body.rules) ? world.camera.heading : undefined) !== isTurned) {
      isTurned = !isTurned;
      laidOutFor = undefined;
    }
    let due = Infinity;
    for (const axis of AXES) {
      // Focus must find content where it is, in the first copy.
      const mayClip = !isTurned && !plan.isReadable;
      due = Math.min(due, place(axis, isTurned ? ring.turnLead[axis] : 0, mayClip, steady));
    }
    if (ring !== laidOutFor) layOut(ring);
    mover.move(states.x.position, states.y.position, crisp, now, states.x.glide, states.y.glide);
    return due;
  };
};
