import { combine, onceEach, type Cleanup } from './listen.js';

/** Makes a subscription that is started once for each target, however many listen to it. */
export function share<Target extends object, Value = void>(
  start: (target: Target, notify: (value: Value) => void) => Cleanup,
): (target: Target, listener: (value: Value) => void) => Cleanup {
  const subscribeTo = onceEach((target: Target) => {
    const listeners = new Set<(value: Value) => void>();
    let cleanUp: Cleanup;
    return (listener: (value: Value) => void): Cleanup => {
      if (!listeners.size)
        cleanUp = start(target, (value) => listeners.forEach((each) => each(value)));
      listeners.add(listener);
      return () => listeners.delete(listener) && !listeners.size && cleanUp();
    };
  });
  return (target, listener) => subscribeTo(target)(listener);
}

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
