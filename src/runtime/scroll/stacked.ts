import type { Place } from '../../model/progress.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { share } from '../window/subscriptions.js';
import { watchNearness } from '../window/observer-pool.js';
import { schedule } from '../window/scheduler.js';
import type { PlaceListener } from './smooth.js';
import { coveredOf, nextCard } from './cards.js';
import { watchLayout } from './watch-layout.js';
import { watchStyle, watchStyles } from './ancestors.js';
import { hasTimelines } from '../parts.js';
import { isWebKit } from '../window/engine.js';
import { findHost } from './host.js';

const watchScrolls = /* @__PURE__ */ share<Node>((root, notify) =>
  listen(root, 'scroll', () => notify(), true),
);

const topOf = (card: Element): number => parseFloat(getComputedStyle(card).top) || 0;

/** Where in the view the next card touches a stuck one, and how far it goes on from there. */
interface Cover {
  next: HTMLElement;
  touch: number;
  size: number;
}

/** The last card that sticks has none. */
function readCover(card: HTMLElement): Cover | undefined {
  const next = nextCard(card);
  if (!next || getComputedStyle(next).position !== 'sticky') return undefined;
  const touch = topOf(card) + card.offsetHeight;
  // A tall card sticks above the view, but has covered all that it will by the view's top.
  const size = touch - Math.max(topOf(next), 0);
  return size > 0 ? { next, touch, size } : undefined;
}

/** The first `size` pixels of a timeline. It has none until the card has been near the view, as each costs every scrolled frame. */
export interface TimelinePart {
  timeline?: AnimationTimeline;
  size: number;
}

/** WebKit takes no `calc()` as a timeline's inset. */
export const canTimeCover = (): boolean => hasTimelines() && !isWebKit();

/** Pixels of a list from a card on, at the least. */
function lengthFrom(card: HTMLElement | null): number {
  return card ? card.offsetHeight + lengthFrom(nextCard(card)) : 0;
}

/**
 * Gives the timeline on which a card is covered, and another when the layout changes. A scroll then
 * needs no script. Where a timeline would be wrong, it reports places as `watchStacked` does.
 */
export function watchCover(
  card: HTMLElement,
  onCover: (cover?: TimelinePart) => void,
  onPlace: PlaceListener,
): Cleanup {
  let cover: (Cover & { isTimed: boolean }) | undefined;
  let isNews = true;
  let isNear = false;
  let isOver = false;
  let unwatchPlaces: Cleanup | undefined;
  const job = {
    read() {
      const { scroller, frozen } = findHost(card, 'y');
      const last = cover;
      const own = readCover(card);
      cover = own && {
        ...own,
        // Cards stick inside a scroller's padding, which a timeline knows nothing of.
        touch: own.touch + (scroller ? parseFloat(getComputedStyle(scroller).paddingTop) : 0),
        // Nor does it know that a list has ended, and has taken the card along half covered.
        isTimed: !frozen && lengthFrom(own.next) >= own.size,
      };
      isNews ||= Object.keys(cover ?? last ?? {}).some(
        (key) => cover?.[key as keyof Cover] !== last?.[key as keyof Cover],
      );
    },
    write() {
      if (!isNews || isOver) return;
      isNews = false;
      unwatchPlaces?.();
      unwatchPlaces = cover?.isTimed === false ? watchStacked(card, onPlace) : undefined;
      if (!cover?.isTimed) return onCover();
      const { next: subject, touch, size } = cover;
      const inset = `0px calc(100% - ${touch}px)`;
      const timeline = isNear ? new (windowOf(card).ViewTimeline)({ subject, inset }) : undefined;
      onCover({ timeline, size });
    },
  };
  const refresh = (): void => schedule(job);
  const unwatch = watchNearness(card, (near) => {
    if (!near) return;
    unwatch();
    isNear = isNews = true;
    refresh();
  });
  refresh();
  return combine(
    unwatch,
    watchLayout(card.parentElement!, refresh),
    watchStyles(card, refresh),
    () => {
      isOver = true;
      unwatchPlaces?.();
    },
  );
}

/** Reports how far a card is covered, of as much as it will be. */
export function watchStacked(card: HTMLElement, onPlace: PlaceListener): Cleanup {
  let place: Place | undefined;
  let isNews = true;
  let isOver = false;
  const job = {
    read() {
      const offset = Math.max(coveredOf(card), 0);
      isNews ||= offset !== place?.offset;
      if (!isNews) return;
      const size = readCover(card)?.size;
      place = size ? { offset, size, view: size, direction: 1 } : undefined;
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
