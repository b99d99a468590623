import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { LandingPage } from '../../stories/landing/LandingPage.tsx';

window.shifts = [];
new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({
  type: 'layout-shift',
  buffered: true,
});

/** In a transition, as Next.js and React Router hydrate, React yields between components. */
window.hydrate = (inTransition) => {
  const hydrate = () => hydrateRoot(document.getElementById('root'), <LandingPage />);
  return inTransition ? startTransition(hydrate) : void hydrate();
};
