/** Keeps all of a stacking card within a reader's reach. */
import { keepInView } from '../focus/keep-in-view.js';
import { linkedAtFirst, watchRequests, type Request } from '../focus/requests.js';
import { letStick } from '../pin/stick.js';
import { findHost } from '../scroll/host.js';
import { coveredOf, toSticking } from '../scroll/cards.js';
import type { Subject } from '../subject.js';
import { combine, windowOf, type Cleanup, listen } from '../window/listen.js';
import { watchSize } from '../window/observer-pool.js';
import { createMark } from '../window/marks.js';
import { watchStillness } from '../window/media-query.js';
import type { Watched } from '../window/store.js';

/** A browser takes a stuck card to be in view, however many lie over it. */
function uncover(card: HTMLElement): void {
  const port = findHost(card, 'y').scroller ?? windowOf(card);
  // Each card that is stuck on it hides some more of the way back.
  for (let before = Infinity, covered; (covered = coveredOf(card)) > 1;) {
    const { scrollTop, scrollY = scrollTop } = port as Element & Window;
    if (scrollY >= before) return;
    before = scrollY;
    port.scrollBy({ top: -covered, behavior: 'instant' });
  }
}

const keyOf = ({ still, props }: Subject): string =>
  [still, props.top, props.style?.top, props.className].join();

const markStuck = /* @__PURE__ */ createMark(
  'data-rps-stuck',
  '[data-rps-stuck]{top:var(--rps-still,var(--rps-fitted))!important}:where([data-rps-stuck]){transform-origin:top;will-change:var(--rps-still,transform)}',
);

export function start({ root }: Subject, store: Watched<Subject>): Cleanup {
  const card = root.current!;
  let key = keyOf(store.get());
  /** A card that is taller than the view sticks once its end has been seen. */
  function fit(): void {
    markStuck(card);
    const top = parseFloat(getComputedStyle(card).top) || 0;
    card.style.setProperty('--rps-fitted', `min(${top}px,100% - ${card.offsetHeight}px)`);
    markStuck(card, 'on');
  }
  function answer({ element, target }: Request): void {
    if (!card.contains(element)) return;
    // Text that the reader selects is text that they can see some of, unless find in page has done it.
    const isSeen = ({ x, y }: DOMRect): boolean =>
      card.contains(card.ownerDocument.elementFromPoint(x + 1, y + 1));
    if (target !== element && [...target.getClientRects()].some(isSeen)) return;
    // A card that is still to come is where the browser takes it to be, and its scroll may be a smooth one.
    if (toSticking(card, findHost(card, 'y').scroller) > 1) return;
    uncover(card);
    keepInView(element, () => element.isConnected);
  }
  linkedAtFirst(card).forEach(answer);
  return combine(
    letStick(card, 'y'),
    watchSize(card, fit),
    // In the still state it has no `top` to read.
    watchStillness(fit),
    store.subscribe(() => key !== (key = keyOf(store.get())) && fit()),
    listen(windowOf(card), 'resize', fit),
    () => markStuck(card),
    watchRequests(card.ownerDocument, answer),
  );
}
