import { windowOf } from '../window/listen.js';
import { share } from '../window/subscriptions.js';

/** Calls back when what is in an ancestor may have moved, as when content above it loads. */
export const watchLayout = /* @__PURE__ */ share<Element>((element, notify) => {
  const sizes = new (windowOf(element).ResizeObserver)(() => notify());
  // An ancestor of fixed height does not grow with its content, so its children are watched too.
  function observe(): void {
    sizes.disconnect();
    for (const each of [element, ...element.children]) sizes.observe(each);
  }
  const arrivals = new MutationObserver(observe);
  arrivals.observe(element, { childList: true });
  observe();
  return () => [sizes, arrivals].forEach((observer) => observer.disconnect());
});
