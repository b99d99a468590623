/** A page that has just opened is scrolled by the browser before a gallery has its length, and so to the wrong place. */
import { nameFor } from '../../model/name-for.js';
import { linkedAtFirst, navigationOf } from '../focus/requests.js';
import { watchScrollEnd } from '../scroll/scroll-end.js';
import { afterFrames } from '../window/frames.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';

/** Call it once the gallery has its length. */
export type Correction = () => void;

/** Frames in which even the slow start of a smooth scroll shows. */
const FRAMES_TO_START = 4;

/** Pixels by which scroll anchoring may have moved a place that was restored. */
const NEAR = 100;

const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** An address may hold a secret, so only a name for it is stored. */
function keyOf(pin: HTMLElement): string {
  const page = pin.ownerDocument;
  return `${nameFor(page.URL)} place ${[...page.querySelectorAll('.rps-pin')].indexOf(pin)}`;
}

/** Storage that is blocked throws, and then the browser's own place stands. */
function withStorage<T>(view: Window, access: (storage: Storage) => T): T | undefined {
  try {
    return access(view.sessionStorage);
  } catch {
    return undefined;
  }
}

/** Notes where the reader is in a gallery, for a reload or a return to its page. */
export function keepNotingPlace(pin: HTMLElement): Cleanup {
  const view = windowOf(pin);
  function note(): void {
    const { top, bottom } = pin.getBoundingClientRect();
    withStorage(view, (storage) =>
      top < 0 && bottom > 0
        ? storage.setItem(keyOf(pin), [view.scrollY, top, view.performance.timeOrigin].join(' '))
        : storage.removeItem(keyOf(pin)),
    );
  }
  // A router takes the gallery away with no `pagehide`.
  return combine(watchScrollEnd(pin.ownerDocument, note), listen(view, 'pagehide', note));
}

/** Whether the browser should have restored this page's scroll. It gives up on one that script renders after the load. */
function isReopened(view: Window): boolean {
  const entry = navigationOf(view);
  return (
    entry?.name === view.document.URL &&
    entry.type !== 'navigate' &&
    view.history.scrollRestoration === 'auto'
  );
}

/** Scrolls until an element is `top` pixels from the top of the view again. */
function backTo(element: Element, top: number): Correction {
  return () => windowOf(element).scrollBy({ top: topOf(element) - top, behavior: 'instant' });
}

function restoring(pin: HTMLElement): Correction | undefined {
  const view = windowOf(pin);
  const noted = withStorage(view, (storage) => {
    const text = storage.getItem(keyOf(pin));
    storage.removeItem(keyOf(pin));
    return text;
  });
  if (!noted) return undefined;
  const [scrolled, top, timeOrigin] = noted.split(' ').map(Number) as [number, number, number];
  const { scrollHeight, clientHeight } = pin.ownerDocument.documentElement;
  // A browser restores either the page's offset or the gallery's. If it is neither, the reader has moved on.
  const misses = [view.scrollY - Math.min(scrolled, scrollHeight - clientHeight), topOf(pin) - top];
  const isRestored = misses.some((pixels) => Math.abs(pixels) < Math.min(NEAR, scrolled / 2));
  const isMissed = !view.scrollY && timeOrigin !== view.performance.timeOrigin && isReopened(view);
  if (!isRestored && !isMissed) return undefined;
  return backTo(pin, top);
}

/** Keeps to the address's anchor, if that is below the gallery. A smooth scroll keeps aiming at where it was. */
async function headingForAnchor(pin: HTMLElement): Promise<Correction | undefined> {
  const view = windowOf(pin);
  const anchor = linkedAtFirst(pin)[0]?.element;
  if (!anchor || pin.compareDocumentPosition(anchor) !== Node.DOCUMENT_POSITION_FOLLOWING)
    return undefined;
  if (getComputedStyle(pin.ownerDocument.documentElement).scrollBehavior === 'smooth') {
    const before = view.scrollY;
    await afterFrames(view, FRAMES_TO_START);
    if (view.scrollY > before && topOf(anchor) > 0) return () => anchor.scrollIntoView();
  }
  // The scroll has arrived, and a browser with no scroll anchoring would let the gallery push the anchor away.
  const top = topOf(anchor);
  if (Math.abs(top) >= view.innerHeight) return undefined;
  return backTo(anchor, top);
}

/** Call it, and wait for it, before a gallery first has its length. */
export async function findCorrection(pin: HTMLElement): Promise<Correction | undefined> {
  return restoring(pin) ?? (await headingForAnchor(pin));
}
