import { watchKeyboardFocus } from '../../browser/focus.js';
import type { Stop } from '../../browser/listen.js';

/** Each try leaves a share of the error that is as large as the depth. */
const MOST_TRIES = 30;

/** A browser scrolls to where a focused element was drawn, and depth then moves it away again. */
function followUp(target: Element, tries = MOST_TRIES, before?: number): void {
  requestAnimationFrame(() => {
    const { x, y } = target.getBoundingClientRect();
    if (!tries || x + y === before || !target.matches(':focus-visible')) return;
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    followUp(target, tries - 1, x + y);
  });
}

export function keepFocusInView(element: Element): Stop {
  return watchKeyboardFocus(
    element.ownerDocument,
    (target) => element.contains(target) && followUp(target),
  );
}
