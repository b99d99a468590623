import type { Subject } from '../subject.js';
import type { Store } from '../window/store.js';
import type { Cleanup } from '../window/listen.js';
import { report } from '../run-features.js';

/** Counts the children of a staggered element, now and as they come and go. */
export function start({ root }: Subject, store: Store<Subject>): Cleanup {
  const element = root.current!;
  function count(): void {
    const children = [...element.querySelectorAll<HTMLElement>(':scope>:not(style,[data-glare])')];
    // Under `once`, a child's turn is among those that come into view with it.
    if (!store.get().parts.stagger!.effects?.some(({ once }) => once)) {
      children.forEach(({ style }, index) => {
        style.setProperty('--rps-index', `${index}`);
        style.setProperty('--rps-after', `${children.length - 1 - index}`);
      });
    }
    report(store, 'children', children);
  }
  const observer = new MutationObserver(count);
  observer.observe(element, { childList: true });
  count();
  return () => observer.disconnect();
}
