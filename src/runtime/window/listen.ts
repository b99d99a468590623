/** Undoes what a function began. */
export type Cleanup = () => void;

/** Listens passively, so that a scene can never block scrolling. */
export function listen<E extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: E) => void,
  capture = false,
): Cleanup {
  target.addEventListener(type, listener as EventListener, { passive: true, capture });
  return () => target.removeEventListener(type, listener as EventListener, capture);
}

export function combine(...cleanups: (Cleanup | false | undefined)[]): Cleanup {
  return () => cleanups.forEach((cleanUp) => cleanUp && cleanUp());
}

/** The window an element is shown in, which through a portal is not the one running this code. */
export function windowOf(element: Element): typeof window {
  return element.ownerDocument.defaultView ?? window;
}

/** Makes a function that creates a value once for each object, and from then on gives that one. */
export function onceEach<Key extends object, Value>(
  create: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => values.get(key) ?? values.set(key, create(key)).get(key)!;
}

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
