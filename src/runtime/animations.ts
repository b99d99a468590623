/** The library's own animations on an element. */
import type { Effect } from '../model/effects.js';

/** Whether some effects, once played, leave their element as it would be without them. */
export function leaveNoTrace(effects: Effect[]): boolean {
  const numbersIn = (text: string): string => `${text.match(/-?[\d.]+/g)}`;
  return effects.every(
    ({ css, loop, once, values, rest, leavesTrace }) =>
      !loop &&
      !once &&
      !leavesTrace &&
      (css === 'pointerEvents' || numbersIn(values[values.length - 1]!) === numbersIn(rest)),
  );
}

/** Those from the library's style sheets, and none of the site's. */
export function cssAnimationsOf(element: Element): CSSAnimation[] {
  return (element.getAnimations() as CSSAnimation[]).filter(({ animationName }) =>
    animationName?.startsWith('rps-'),
  );
}

/** Those of them that play over time, and not over the scroll. */
export function timedAnimationsOf(element: Element): CSSAnimation[] {
  return cssAnimationsOf(element).filter(
    ({ timeline }) => timeline === element.ownerDocument.timeline,
  );
}
