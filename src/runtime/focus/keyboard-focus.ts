import { listen, combine } from '../window/listen.js';
import { share } from '../window/subscriptions.js';

/**
 * Reports each element that Tab moves focus to. Focus by script counts only if the browser scrolls for
 * it, so that `preventScroll` holds. Coming back to the tab focuses the same element again, and asks for nothing.
 */
export const watchKeyboardFocus = /* @__PURE__ */ share<Document, Element>((page, notify) => {
  const view = page.defaultView!;
  let left: Element | null = null;
  let isTabbing = false;
  const noteKey = ({ type, key }: KeyboardEvent): boolean =>
    (isTabbing = type === 'keydown' && key === 'Tab');

  function onFocus(event: FocusEvent): void {
    const element = event.composedPath()[0] as Element;
    const isNew = event.target !== left && element.matches(':focus-visible');
    // Tab may have been pressed outside the page.
    const isByKey = isTabbing || left;
    left = null;
    if (!isNew) return;
    if (isByKey) return notify(element);
    const unlisten = listen(
      page,
      'scroll',
      () => {
        unlisten();
        notify(element);
      },
      true,
    );
    view.requestAnimationFrame(() => view.requestAnimationFrame(unlisten));
  }
  return combine(
    listen(view, 'blur', () => (left = page.activeElement)),
    listen(page, 'keydown', noteKey, true),
    listen(page, 'keyup', noteKey, true),
    listen(page, 'focusin', onFocus),
  );
});
