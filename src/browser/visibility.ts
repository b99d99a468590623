import { listen, share, stopAll, type Stop } from './listen.js';
import { poolObservers } from './observer-pool.js';

type Watch = (element: Element, onChange: (isWithin: boolean) => void) => Stop;

/** Makes a watch for whether elements are within a margin of the view. */
export function watchWithin(margin: string): Watch {
  const watch = poolObservers<IntersectionObserverEntry>((view, report) => {
    // `scrollMargin` carries the margin through nested scrollers.
    const options = { rootMargin: margin, scrollMargin: margin };
    return new view.IntersectionObserver(report, options);
  });
  return (element, onChange) => watch(element, (entry) => onChange(entry.isIntersecting));
}

const watchOnScreen = /* @__PURE__ */ watchWithin('0px');

const watchTab = /* @__PURE__ */ share<Document>((page, notify) =>
  listen(page, 'visibilitychange', () => notify()),
);

/** Reports whether an element is on screen in a tab that shows. */
export function watchVisibility(element: Element, onChange: (visible: boolean) => void): Stop {
  const page = element.ownerDocument;
  let onScreen = false;
  const report = (): void => onChange(onScreen && page.visibilityState !== 'hidden');
  return stopAll(
    watchOnScreen(element, (intersects) => {
      onScreen = intersects;
      report();
    }),
    watchTab(page, report),
  );
}
