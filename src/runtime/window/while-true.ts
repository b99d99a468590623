import { combine, type Cleanup } from './listen.js';

/** Runs something for as long as a store holds true. */
export function whileTrue(
  store: { get: () => boolean; subscribe: (listener: () => void) => Cleanup },
  start: () => Cleanup,
): Cleanup {
  let cleanUp: Cleanup | undefined;
  function follow(isOn = store.get()): void {
    cleanUp?.();
    cleanUp = isOn ? start() : undefined;
  }
  follow();
  return combine(store.subscribe(follow), () => follow(false));
}
