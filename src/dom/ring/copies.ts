import { windowOf, type Stop } from '../../browser/listen.js';

const FOCUSABLE_IN_COPY =
  '[data-copy] :is(a,area,button,input,select,textarea,summary,iframe,audio,video,[tabindex],[contenteditable]):not([tabindex="-1"])';

/**
 * Takes the copies of repeated content out of the Tab order, now and as they change. `inert` would
 * do that too, but would also make their links dead to clicks.
 */
export function keepCopiesUntabbable(track: HTMLElement): Stop {
  function untab(): void {
    for (const element of track.querySelectorAll<HTMLElement>(FOCUSABLE_IN_COPY)) {
      element.tabIndex = -1;
    }
  }
  const observer = new (windowOf(track).MutationObserver)(untab);
  observer.observe(track, { childList: true, subtree: true, attributeFilter: ['tabindex'] });
  untab();
  return () => observer.disconnect();
}

/** The attributes of a copy. It is inert until script can take it out of the Tab order. */
export function copyAttributes(isClient: boolean): object {
  // React 18 wants a string here and React 19 anything truthy.
  return { 'aria-hidden': true, 'data-copy': '', inert: isClient ? undefined : 'inert' };
}
