import { windowOf, type Stop } from './listen.js';

interface Observer {
  observe: (element: Element) => void;
  unobserve: (element: Element) => void;
  disconnect: () => void;
}

/** Watches any number of elements through one observer for each window. */
export function poolObservers<Entry extends { target: Element }>(
  create: (view: typeof window, report: (entries: Entry[]) => void) => Observer,
): (element: Element, listener: (entry: Entry) => void) => Stop {
  type Listeners = Map<Element, Set<(entry: Entry) => void>>;
  const pools = new WeakMap<Window, [Observer, Listeners]>();

  return (element, listener) => {
    const view = windowOf(element);
    if (!pools.has(view)) {
      const all: Listeners = new Map();
      const report = (entries: Entry[]): void =>
        entries.forEach((entry) => all.get(entry.target)?.forEach((each) => each(entry)));
      pools.set(view, [create(view, report), all]);
    }
    const [observer, listeners] = pools.get(view)!;
    const own = listeners.get(element) ?? new Set();
    listeners.set(element, own.add(listener));
    // Anew, so that this listener too gets a first report.
    observer.unobserve(element);
    observer.observe(element);
    return () => {
      if (!own.delete(listener) || own.size) return;
      observer.unobserve(element);
      listeners.delete(element);
      if (listeners.size) return;
      observer.disconnect();
      pools.delete(view);
    };
  };
}
