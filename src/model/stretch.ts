import { wrapOffset } from './ring.js';

/** Seconds of steady motion that a stretch holds, and that are left when it is renewed. */
const SECONDS_HELD = 12;
const SECONDS_SPARE = 4;
/** The most pixels that a stretch holds beyond the view. A ring that needs more holds a period. */
export const LONGEST_STRETCH = 600;

/**
 * The positions that a ring's mover may take while it paints only the part near the view. A whole
 * period can be many screens wide, and the compositor would keep all of it in memory.
 */
export interface Stretch {
  min: number;
  max: number;
  /** Pixels added each way because the ring has been seen to move by more than sway and speed. */
  extra: number;
}

export interface RingTravel {
  /** Where the art is drawn, and where it would be with no sway. */
  position: number;
  offset: number;
  period: number;
  speed: number;
  sway: number;
}

/** The lap of a position that is nearest below the stretch's end. */
export function positionIn({ max }: Stretch, position: number, period: number): number {
  return max + wrapOffset(position - max, period);
}

/** Seconds until steady motion should get a new stretch. */
export function secondsLeft(stretch: Stretch, { position, period, speed }: RingTravel): number {
  const at = positionIn(stretch, position, period);
  return speed ? ((speed < 0 ? stretch.min : stretch.max) - at) / speed - SECONDS_SPARE : Infinity;
}

/** The same stretch while it serves, else a new one. It may be too long to be worth holding. */
export function stretchFor(motion: RingTravel, stretch?: Stretch): Stretch {
  const { position, offset, period, speed, sway } = motion;
  const isInside = stretch && positionIn(stretch, position, period) >= stretch.min;
  if (isInside && secondsLeft(stretch, motion) > 0) return stretch;

  // Each surprise doubles the margin, so that a camera that is dragged soon stops repainting.
  const nudge = Math.abs(wrapOffset(position - offset - period / 2, period) + period / 2);
  const kept = stretch && !isInside ? stretch.extra * 2 + 32 : (stretch?.extra ?? 0);
  const extra = Math.max(kept, nudge - sway);
  const margin = sway + extra + 2;
  const max = Math.ceil(wrapOffset(offset + margin + Math.max(speed, 0) * SECONDS_HELD, period));
  return { max, min: max - Math.ceil(2 * margin + Math.abs(speed) * SECONDS_HELD) - 1, extra };
}

export function isWorthHolding({ min, max }: Stretch, period: number): boolean {
  return period > LONGEST_STRETCH && max - min <= Math.min(period / 2, LONGEST_STRETCH);
}
