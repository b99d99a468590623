/**
 * The server's CSS plays every `once` at load, seen or not. This holds back those that are not in view
 * yet, and plays them when they are. Until then each stays where it will be, so that links find it.
 */
import { createMark } from '../window/marks.js';
import { watchWithin } from '../window/observer-pool.js';
import type { Subject } from '../subject.js';
import type { Store } from '../window/store.js';
import { type Cleanup, combine, listen } from '../window/listen.js';
import { type Part, partsWith } from '../parts.js';
import { timedAnimationsOf } from '../animations.js';
import { isConstant } from '../../model/track.js';
import { schedule } from '../window/scheduler.js';

const markWaiting = /* @__PURE__ */ createMark(
  'data-rps-waiting',
  '@media screen{[data-rps-waiting]{opacity:0!important;--rps-once:none!important}}',
);
const markPlayed = /* @__PURE__ */ createMark(
  'data-rps-played',
  '[data-rps-played]{--rps-once:none!important}',
);

/** What the reader has jumped past counts as reached. */
const watchReached = /* @__PURE__ */ watchWithin('1000000px 0px 0px');

/** An observer does not see what the compositor drifts into view, so all that repeats is reached with its layer. */
const REPEATING = '[data-arrives^=time],.rps-pane.rps-room:not([data-arrives])';

const isWaiting = (element: Element): boolean => element.hasAttribute('data-rps-waiting');
const hasPlayed = (element: Element): boolean => element.hasAttribute('data-rps-played');

/** One that has played, and has no other animation, leaves `animation` to the site. */
function handBack({ element, effects }: Part): void {
  if (hasPlayed(element))
    element.toggleAttribute(
      'data-away',
      effects.every((effect) => effect.once ?? isConstant(effect)),
    );
}

export function start(_: Subject, store: Store<Subject>): Cleanup {
  const watched = new Map<HTMLElement, Cleanup>();
  let current = new Map<HTMLElement, Part>();
  let reached: Part[] = [];
  let passed = new Set<Element>();

  function finish({ element }: Part): void {
    if (!watched.has(element)) return;
    markWaiting(element);
    markPlayed(element, 'on');
    handBack(current.get(element)!);
  }

  function finishInTime(part: Part): void {
    const own = timedAnimationsOf(part.element);
    void Promise.allSettled(own.map(({ finished }) => finished)).then(() => finish(part));
  }

  const job = {
    read() {
      passed = new Set(
        reached
          .map(({ element }) => element)
          .filter((each) => each.getBoundingClientRect().bottom < 0),
      );
    },
    write() {
      const parts = reached.sort((a, b) =>
        a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
      );
      reached = [];
      let turn = 0;
      for (const part of parts) {
        const { element, order } = part;
        if (passed.has(element)) finish(part);
        else if (isWaiting(element) && order) element.style.setProperty('--rps-index', `${turn++}`);
        markWaiting(element);
      }
      schedule({ read: () => parts.forEach(finishInTime) });
    },
  };

  function watch(part: Part): Cleanup {
    const { element } = part;
    const unwatch = watchReached(element.closest(REPEATING) ?? element, (isReached) => {
      if (!isReached) return hasPlayed(element) || markWaiting(element, 'on');
      unwatch();
      reached.push(part);
      schedule(job);
    });
    return combine(
      unwatch,
      listen(element, 'focusin', () => finish(part)),
      () => {
        // It stays played, as Suspense may only have hidden it.
        markWaiting(element);
        element.removeAttribute('data-away');
      },
    );
  }

  let hadChildren = false;

  function follow(): void {
    if (!store.get().isMounted) return;
    // Children that come later must not show before their turn.
    const arrive = hadChildren;
    hadChildren = !!store.get().children;
    const parts = partsWith(store.get(), ({ once }) => once);
    current = new Map(parts.map((part) => [part.element, part]));
    for (const [element, unwatch] of watched)
      if (!current.has(element) && watched.delete(element)) unwatch();
    for (const part of parts) {
      handBack(part);
      if (watched.has(part.element)) continue;
      if (arrive && !hasPlayed(part.element)) markWaiting(part.element, 'on');
      watched.set(part.element, watch(part));
    }
  }
  follow();
  return combine(store.subscribe(follow), () => {
    watched.forEach((unwatch) => unwatch());
    watched.clear();
  });
}
