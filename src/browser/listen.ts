export type Stop = () => void;

/** Listens passively, so that a scene can never block scrolling. */
export function listen<E extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: E) => void,
  capture = false,
): Stop {
  target.addEventListener(type, listener as EventListener, { passive: true, capture });
  return () => target.removeEventListener(type, listener as EventListener, capture);
}

export function stopAll(...stops: (Stop | false | undefined)[]): Stop {
  return () => stops.forEach((stop) => stop && stop());
}

/** The window an element is shown in, which through a portal is not the one running this code. */
export function windowOf(element: Element): typeof window {
  return element.ownerDocument.defaultView ?? window;
}

/** Makes a subscription that is started once for each target, however many listen to it. */
export function share<Target extends object, Value = void>(
  start: (target: Target, notify: (value: Value) => void) => Stop,
): (target: Target, listener: (value: Value) => void) => Stop {
  const running = new WeakMap<Target, { listeners: Set<(value: Value) => void>; stop: Stop }>();
  return (target, listener) => {
    if (!running.has(target)) {
      const listeners = new Set<(value: Value) => void>();
      const stop = start(target, (value) => listeners.forEach((each) => each(value)));
      running.set(target, { listeners, stop });
    }
    const { listeners, stop } = running.get(target)!;
    listeners.add(listener);
    return () => {
      if (!listeners.delete(listener) || listeners.size) return;
      stop();
      running.delete(target);
    };
  };
}

/** False in test DOMs such as jsdom and in old browsers, where everything stays as it was rendered. */
export function canMove(element: Element): boolean {
  const view = windowOf(element);
  return 'animate' in element && !!view.ResizeObserver && !!view.CSS?.supports('overflow', 'clip');
}
