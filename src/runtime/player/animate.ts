import { keyframesOf, type Effect } from '../../model/effects.js';
import type { Track } from '../../model/track.js';
import type { TimelinePart } from '../scroll/stacked.js';
import { knownEasing } from '../window/easing.js';

/** Long, so that a browser's rounding of time is far below a pixel. */
export const DURATION = 1e6;

/** It waits to be given its time. */
export const BY_SCRIPT: KeyframeAnimationOptions = { duration: DURATION, fill: 'both' };

/** `index` counts staggered children. */
export function overTime({ loop, stagger = 0 }: Effect, index = 0): KeyframeAnimationOptions {
  return {
    duration: loop! * 1000,
    delay: index * stagger * 1000,
    fill: 'backwards',
    iterations: Infinity,
    direction: 'alternate',
  };
}

/** An entrance lets go of its element at the end. */
export function overTimeline(
  { timeline, size }: TimelinePart,
  { range }: Track,
  isEntrance: boolean,
): KeyframeAnimationOptions {
  const [rangeStart, rangeEnd] = range.map((share) => `cover ${share * size}px`);
  return { timeline, rangeStart, rangeEnd, fill: isEntrance ? 'backwards' : 'both' };
}

export function animate(
  element: Element,
  effect: Effect,
  timing: KeyframeAnimationOptions,
  direction = 1,
): Animation {
  const { css, anchor, adds } = effect;
  const easing = knownEasing(effect.easing, element);
  const keyframes = keyframesOf(effect).map(([offset, value]) => ({
    easing,
    offset,
    // Depth follows the scroll, which may run from right to left.
    [css]: anchor ? value.replace(/-?[\d.]+(?=px)/, (pixels) => `${direction * +pixels}`) : value,
  }));
  const animation = element.animate(keyframes, { composite: adds ? 'add' : 'replace', ...timing });
  if (timing === BY_SCRIPT) animation.pause();
  return animation;
}
