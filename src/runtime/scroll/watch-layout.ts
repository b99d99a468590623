import { windowOf } from '../window/listen.js';
import { share } from '../window/subscriptions.js';

/** Calls back when what is in an ancestor may have moved, as when content above it loads. */
export const watchLayout = /* @__PURE__ */ share<Element>((element, notify) => {
  const sizes = new (windowOf(element).ResizeObserver)(() => notify());
  let watched: Node[] = [];
  // An ancestor of fixed height does not grow with its content, so its children are watched too.
  function observe(): void {
    const nodes = [element, ...element.childNodes];
    // A probe may come and go inside an observer's callback, where to observe anew would give the page an error.
    if (nodes.length === watched.length && nodes.every((node, at) => node === watched[at])) return;
    watched = nodes;
    sizes.disconnect();
    for (const each of [element, ...element.children]) sizes.observe(each);
  }
  const arrivals = new MutationObserver(observe);
  arrivals.observe(element, { childList: true });
  observe();
  return () => [sizes, arrivals].forEach((observer) => observer.disconnect());
});
