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
