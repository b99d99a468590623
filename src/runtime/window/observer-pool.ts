import { onceEach, windowOf, type Cleanup } from './listen.js';

type Watch<Value> = (element: Element, listener: (value: Value) => void) => Cleanup;

/** Watches any number of elements through one observer for each window. */
export function pooled<Entry extends { target: Element }>(
  create: (
    view: typeof window,
    report: (entries: Entry[]) => void,
  ) => IntersectionObserver | ResizeObserver,
): Watch<Entry> {
  const listenersOf = onceEach((_: Element) => new Set<(entry: Entry) => void>());
  const observerOf = onceEach((view: typeof window) =>
    create(view, (entries) => {
      for (const entry of entries) listenersOf(entry.target).forEach((each) => each(entry));
    }),
  );
  return (element, listener) => {
    const observer = observerOf(windowOf(element));
    const listeners = listenersOf(element).add(listener);
    // Anew, so that this listener too gets a first report.
    observer.unobserve(element);
    observer.observe(element);
    return () => listeners.delete(listener) && !listeners.size && observer.unobserve(element);
  };
}

/** Makes a watch for whether elements are within a margin of the view. */
export function watchWithin(margin: string): Watch<boolean> {
  // `scrollMargin` carries the margin through nested scrollers.
  const options = { rootMargin: margin, scrollMargin: margin };
  const watch = pooled<IntersectionObserverEntry>(
    (view, report) => new view.IntersectionObserver(report, options),
  );
  return (element, onChange) => watch(element, (entry) => onChange(entry.isIntersecting));
}

/** A browser that has `scrollMargin` applies both margins to the window, which makes this a screen and a half. */
export const watchNearness = /* @__PURE__ */ watchWithin('50%');

export const watchSize = /* @__PURE__ */ pooled<ResizeObserverEntry>(
  (view, report) => new view.ResizeObserver(report),
);
