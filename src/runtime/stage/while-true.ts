import { combine, type Cleanup } from '../window/listen.js';
import type { Store } from '../window/store.js';

/** Runs something for as long as a store holds true. */
export function whileTrue(store: Store<boolean>, start: () => Cleanup): Cleanup {
  let cleanUp: Cleanup | undefined;
  function follow(isOn = store.get()): void {
    cleanUp?.();
    cleanUp = isOn ? start() : undefined;
  }
  follow();
  return combine(store.subscribe(follow), () => follow(false));
}
