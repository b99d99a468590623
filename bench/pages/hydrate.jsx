import { startTransition, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';

function Watched({ children, onHydrated }) {
  useEffect(onHydrated, [onHydrated]);
  return children;
}

/** Gives the window `hydrate()`, which resolves when it is done, and the page's layout `shifts`. */
export function prepare(Page) {
  window.shifts = [];
  new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({
    type: 'layout-shift',
    buffered: true,
  });

  // In a transition, as Next.js and React Router hydrate, React yields between components.
  window.hydrate = (inTransition) =>
    new Promise((resolve, reject) => {
      const page = (
        <Watched onHydrated={resolve}>
          <Page />
        </Watched>
      );
      const hydrate = () =>
        hydrateRoot(document.getElementById('root'), page, { onUncaughtError: reject });
      if (inTransition) startTransition(hydrate);
      else hydrate();
    });
}
