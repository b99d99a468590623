import { listen, share, combine } from '../window/listen.js';

/**
 * Reports each element that gets keyboard focus. Coming back to the tab focuses the same element
 * again, but nothing has asked to see it then.
 */
export const watchKeyboardFocus = /* @__PURE__ */ share<Document, Element>((page, notify) => {
  let left: Element | null = null;
  return combine(
    listen(page.defaultView!, 'blur', () => (left = page.activeElement)),
    listen(page, 'focusin', (event) => {
      const element = event.composedPath()[0] as Element;
      if (event.target !== left && element.matches(':focus-visible')) notify(element);
      left = null;
    }),
  );
});
