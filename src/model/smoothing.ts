/** A value that eases toward its target by elapsed time, alike at every frame rate. */
export interface Smoothed {
  value: number;
  target: number;
}

/** Seconds in which the distance to the target shrinks to 1/e. */
const TIME_CONSTANT = 0.12;
/** The easing ends here, which lets the loop sleep. */
const SETTLED = 5e-4;

/** Advances the value, and returns its integral over the step, which is what steering travels by. */
export function ease(smoothed: Smoothed, seconds: number): number {
  const { value, target } = smoothed;
  if (seconds > 0) {
    const left = (value - target) * Math.exp(-seconds / TIME_CONSTANT);
    smoothed.value = Math.abs(left) < SETTLED ? target : target + left;
  }
  return target * seconds + (value - smoothed.value) * TIME_CONSTANT;
}

export function isSettled({ value, target }: Smoothed): boolean {
  return value === target;
}

/** Zero within `zone` of the centre, then rising with no step to ±1 at `full`. */
export function deflect(value: number, zone: number, full: number): number {
  return Math.sign(value) * Math.min(Math.max(Math.abs(value) - zone, 0) / (full - zone), 1);
}
