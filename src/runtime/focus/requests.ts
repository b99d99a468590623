import { combine, listen, windowOf } from '../window/listen.js';
import { share } from '../window/subscriptions.js';
import { watchKeyboardFocus } from './keyboard-focus.js';

/** Something that the browser has scrolled to, and how much of it is enough to see. */
export interface Request {
  target: Element | Range;
  element: Element;
  enough: number;
}

export function linkedBy(page: Document, hash: string): Request[] {
  // Unlike `decodeURI`, this takes any text.
  const id = new URLSearchParams(hash.replace(/[+&]/g, encodeURIComponent).replace('#', 'id=')).get(
    'id',
  );
  const element = page.getElementById(id ?? '');
  return element ? [{ target: element, element, enough: 0.9 }] : [];
}

/** A reader who selects faint text, or text in several layers, is left where they are. */
export function selected(page: Document): Request[] {
  const selection = page.getSelection();
  const element = selection?.type === 'Range' && selection.anchorNode?.parentElement;
  return element && element.closest('.rps-layer,.rps-parallax')?.contains(selection.focusNode)
    ? [{ target: selection.getRangeAt(0), element, enough: 0.1 }]
    : [];
}

/** How a window's document was opened. */
export function navigationOf({ performance }: Window): PerformanceNavigationTiming | undefined {
  return performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined;
}

/** The elements that have been asked about the page's address. */
const asked = /* @__PURE__ */ new WeakSet<Element>();

/** What the address links to, the first time that an element asks. */
export function linkedAtFirst(own: Element): Request[] {
  const view = windowOf(own);
  // After a reload, or on going back, the browser restores the reader's own place.
  if (navigationOf(view)?.type !== 'navigate' || asked.has(own)) return [];
  asked.add(own);
  return linkedBy(view.document, view.location.hash);
}

/** Reports what gets keyboard focus, is linked to, or is found in the page. */
export const watchRequests = /* @__PURE__ */ share<Document, Request>((page, notify) => {
  const view = page.defaultView!;
  const linked = (hash: string): void => linkedBy(page, hash).forEach(notify);
  return combine(
    watchKeyboardFocus(page, (element) => notify({ target: element, element, enough: 0.9 })),
    listen(view, 'hashchange', () => linked(view.location.hash)),
    // A router's link, and a second click on any link, change no hash.
    listen(page, 'click', ({ target }) => {
      const link = (target as Element).closest?.<HTMLAnchorElement>('a[href*="#"]');
      if (link?.pathname === view.location.pathname) linked(link.hash);
    }),
    listen(page, 'selectionchange', () => selected(page).forEach(notify)),
  );
});
