import type { LayerSubject } from '../subject.js';
import { combine, listen, share, type Cleanup } from '../window/listen.js';
import type { Watched } from '../window/store.js';
import { watchKeyboardFocus } from './keyboard-focus.js';

/** Something that the browser has scrolled to, and how much of it is enough to see. */
export interface Request {
  target: Element | Range;
  element: Element;
  enough: number;
}

/** The pages whose address has been followed. */
const opened = /* @__PURE__ */ new WeakSet<Document>();

/** Reports what gets keyboard focus, is linked to, or is found in the page. */
export const watchRequests = /* @__PURE__ */ share<Document, Request>((page, notify) => {
  const view = page.defaultView!;
  function linked(hash: string): void {
    // Unlike `decodeURI`, this takes any text.
    const id = new URLSearchParams(
      hash.replace(/[+&]/g, encodeURIComponent).replace('#', 'id='),
    ).get('id');
    const element = page.getElementById(id ?? '');
    if (element) notify({ target: element, element, enough: 0.9 });
  }
  const [entry] = view.performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // After a reload, or on going back, the browser restores the reader's own place.
  if (entry?.type === 'navigate' && !opened.has(page))
    queueMicrotask(() => linked(view.location.hash));
  opened.add(page);
  return combine(
    watchKeyboardFocus(page, (element) => notify({ target: element, element, enough: 0.9 })),
    listen(view, 'hashchange', () => linked(view.location.hash)),
    // A router's link, and a second click on any link, change no hash.
    listen(page, 'click', ({ target }) => {
      const link = (target as Element).closest?.<HTMLAnchorElement>('a[href*="#"]');
      if (link?.pathname === view.location.pathname) linked(link.hash);
    }),
    listen(page, 'selectionchange', () => {
      const selection = page.getSelection();
      const element = selection?.type === 'Range' && selection.anchorNode?.parentElement;
      // A reader who selects faint text is left where they are.
      if (element && element.closest('.rps-layer')?.contains(selection.focusNode))
        notify({ target: selection.getRangeAt(0), element, enough: 0.1 });
    }),
  );
});

/** Waits for Tab, a link or find in page to ask for something in a layer that scrolling moves or fades. */
export function start({ box, fail }: LayerSubject, store: Watched<LayerSubject>): Cleanup {
  const layer = box.current!;
  return watchRequests(layer.ownerDocument, (request) => {
    if (request.element.closest('.rps-layer') !== layer) return;
    import('./reveal.js').then(({ reveal }) => reveal(request, store), fail);
  });
}
