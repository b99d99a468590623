import { listen, stopAll, windowOf, type Stop } from './listen.js';

function watchIntersection(
  element: Element,
  onChange: (intersects: boolean) => void,
  margin = '0px',
): Stop {
  // `scrollMargin` carries the margin through nested scrollers.
  const options = { rootMargin: margin, scrollMargin: margin };
  const observer = new (windowOf(element).IntersectionObserver)(
    (entries) => onChange(entries.at(-1)!.isIntersecting),
    options,
  );
  observer.observe(element);
  return () => observer.disconnect();
}

/** Reports whether an element is on screen in a tab that shows. */
export function watchVisibility(element: Element, onChange: (visible: boolean) => void): Stop {
  const page = element.ownerDocument;
  let onScreen = false;
  const report = (): void => onChange(onScreen && page.visibilityState !== 'hidden');
  return stopAll(
    watchIntersection(element, (intersects) => {
      onScreen = intersects;
      report();
    }),
    listen(page, 'visibilitychange', report),
  );
}

/** Calls back when an element is within a screen of the view: time to load its images. */
export function watchApproach(element: Element, onNear: () => void): Stop {
  return watchIntersection(element, (intersects) => intersects && onNear(), '100%');
}
