import { clamp } from '../../model/values.js';
import { AXES } from '../../model/vector.js';
import { findHost, isRightToLeft, SIDES } from '../scroll/host.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import { whileTrue } from '../window/while-true.js';
import { watchNearness, watchSize } from '../window/observer-pool.js';
import { createStore } from '../window/store.js';

/** Milliseconds after a change of its width within which a gallery takes its new length. */
const REMEASURING = 500;

/** Each way that a gallery in a story can be scrolled by hand, as it can in the still state. */
function galleriesIn(
  pin: Element,
): { row: Element; scroll: 'scrollLeft' | 'scrollTop'; range: number }[] {
  return [...pin.querySelectorAll('[data-arrives^=gallery]')].flatMap((row) =>
    AXES.flatMap((axis) => {
      const { start, size } = SIDES[axis];
      const range =
        (row[`scroll${size}`] - row[`client${size}`]) *
        (axis === 'x' && isRightToLeft(row) ? -1 : 1);
      return Math.abs(range) > 1 ? { row, range, scroll: `scroll${start}` as const } : [];
    }),
  );
}

function measure(pin: HTMLElement) {
  const { scroller } = findHost(pin, 'y');
  const port = scroller ?? pin.ownerDocument.documentElement;
  const sticksAt = parseFloat(getComputedStyle(pin.firstElementChild!).top) || 0;
  const passed =
    (scroller?.getBoundingClientRect().top ?? 0) + sticksAt - pin.getBoundingClientRect().top;
  const [gallery] = galleriesIn(pin);
  const length = pin.offsetHeight - (gallery ? pin.firstElementChild! : port).clientHeight;
  const share =
    length > 0 || !gallery ? passed / length : gallery.row[gallery.scroll] / gallery.range;
  return { port, passed, length, share, gallery, width: pin.offsetWidth };
}

/** Kept by element, as a breakpoint that changes a story's length also starts this anew. */
const lastSeen = /* @__PURE__ */ new WeakMap<Element, ReturnType<typeof measure>>();

/** Takes the reader's place as it now is for the one to keep. */
export function acceptPlace(pin: HTMLElement): void {
  lastSeen.set(pin, measure(pin));
}

/**
 * Call it before a gallery first has its length. If the reader has scrolled its row by hand, it returns
 * what takes the page as far, once the row is known to travel by some pixels.
 */
export function noteHandScroll(pin: HTMLElement): ((travel: number) => void) | undefined {
  const before = measure(pin);
  const { gallery, passed, length, port } = before;
  const scrolled = (): number => Math.abs(gallery?.row[gallery.scroll] ?? 0);
  // In the gallery, the reader has seen only what they have scrolled to by hand.
  const isInside = gallery && passed > -port.clientHeight / 2 && passed < length;
  lastSeen.set(pin, isInside ? { ...before, share: scrolled() / Math.abs(gallery.range) } : before);
  if (!isInside || !scrolled()) return undefined;
  return (travel) => {
    const now = measure(pin);
    if (now.length <= 0) return;
    const top = (scrolled() / Math.abs(travel)) * now.length - now.passed;
    port.scrollBy({ top, behavior: 'instant' });
    acceptPlace(pin);
  };
}

/** Keeps the reader as far into a story when its length changes: in the still state, or when a phone is turned. */
export function keepPlace(pin: HTMLElement): Cleanup {
  let resizedAt = -Infinity;
  function follow(): void {
    const [last, now] = [lastSeen.get(pin), measure(pin)];
    lastSeen.set(pin, now);
    if (last && now.width !== last.width) resizedAt = performance.now();
    if (!last || now.length === last.length) return;
    let passed: number | undefined;
    const beyond = last.passed - last.length;
    if (now.gallery && now.length <= 0) {
      // The gallery is now scrolled by hand, from where the page had taken it.
      for (const { row, scroll, range } of galleriesIn(pin))
        row[scroll] = clamp(last.share, 0, 1) * range;
      if (last.passed > 0 && beyond <= 1) passed = 0;
    } else if (now.gallery && last.length <= 1) {
      // It was scrolled by hand, or else had no items yet.
      if (last.gallery && last.share && Math.abs(last.passed) < now.port.clientHeight / 2)
        passed = last.share * now.length;
    } else if (last.passed > 0 && last.share > 0 && last.share < 1 && now.length > 0) {
      // A gallery that has only grown or shrunk at its end stays where it is.
      if (!now.gallery || performance.now() - resizedAt < REMEASURING)
        passed = last.share * now.length;
    }
    // While its end is still in view, the browser anchors the scroll to nothing that follows it.
    const view = now.port.clientHeight;
    const isLeaving = beyond > (last.length > 1 ? 1 : view / 2) && beyond < view;
    if (now.gallery && isLeaving) passed ??= now.length + beyond;
    if (passed === undefined) return;
    now.port.scrollBy({ top: passed - now.passed, behavior: 'instant' });
    acceptPlace(pin);
  }

  const isNear = createStore(false);
  // A listener for `scroll` costs every scrolled frame, but Safari has `scrollend` only from 26.2.
  const scrolled = 'onscrollend' in pin.ownerDocument ? 'scrollend' : 'scroll';
  return combine(
    watchSize(pin, follow),
    watchNearness(pin, (near) => {
      isNear.set(near);
      follow();
    }),
    // By the time that a new size is known, what lies above the story has changed too.
    whileTrue(isNear, () => listen(pin.getRootNode(), scrolled, follow, true)),
  );
}
