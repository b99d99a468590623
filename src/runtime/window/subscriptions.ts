import { onceEach, type Cleanup } from './listen.js';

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
