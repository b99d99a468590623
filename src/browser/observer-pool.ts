import { windowOf, type Stop } from './listen.js';

interface Observer {
  observe: (element: Element) => void;
  unobserve: (element: Element) => void;
}

/** Watches any number of elements through one observer for each window. */
export function poolObservers<Entry extends { target: Element }>(
  create: (view: typeof window, report: (entries: Entry[]) => void) => Observer,
): (element: Element, listener: (entry: Entry) => void) => Stop {
  const observers = new WeakMap<Window, Observer>();
  const listeners = new WeakMap<Element, Set<(entry: Entry) => void>>();
  const report = (entries: Entry[]): void =>
    entries.forEach((entry) => listeners.get(entry.target)?.forEach((each) => each(entry)));

  return (element, listener) => {
    const view = windowOf(element);
    const observer = observers.get(view) ?? create(view, report);
    const own = listeners.get(element) ?? new Set();
    observers.set(view, observer);
    listeners.set(element, own.add(listener));
    // Anew, so that this listener too gets a first report.
    observer.unobserve(element);
    observer.observe(element);
    return () => {
      if (own.delete(listener) && !own.size) observer.unobserve(element);
    };
  };
}
