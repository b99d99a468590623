import type { Place } from '../../model/progress.js';
import { combine, listen, share, type Cleanup } from '../window/listen.js';
import { schedule } from '../window/scheduler.js';
import type { PlaceListener } from './smooth.js';
import { coveredOf, nextCard } from './laid-out.js';
import { watchLayout } from './watch-layout.js';
import { watchStyle } from './ancestors.js';

const watchScrolls = /* @__PURE__ */ share<Node>((root, notify) =>
  listen(root, 'scroll', () => notify(), true),
);

const topOf = (card: Element): number => parseFloat(getComputedStyle(card).top) || 0;

/** Reports how far a card is covered, of as much as it will be. The last one that sticks has no place. */
export function watchStacked(card: HTMLElement, onPlace: PlaceListener): Cleanup {
  let place: Place | undefined;
  let isNews = true;
  let isOver = false;
  const job = {
    read() {
      const offset = Math.max(coveredOf(card), 0);
      isNews ||= offset !== place?.offset;
      if (!isNews) return;
      // A tall card sticks above the view, but has covered all that it will by the view's top.
      const size =
        offset >= 0 && getComputedStyle(nextCard(card)!).position === 'sticky'
          ? topOf(card) + card.offsetHeight - Math.max(topOf(nextCard(card)!), 0)
          : 0;
      place = size > 0 ? { offset, size, view: size, direction: 1 } : undefined;
    },
    write() {
      if (isNews && !isOver) onPlace(place);
      isNews = false;
    },
  };
  function refresh(): void {
    isNews = true;
    schedule(job);
  }
  refresh();
  return combine(
    watchScrolls(card.getRootNode(), () => schedule(job)),
    watchScrolls(card.ownerDocument, () => schedule(job)),
    watchLayout(card.parentElement!, refresh),
    // Its `top` may have changed.
    watchStyle(card, refresh),
    () => (isOver = true),
  );
}
