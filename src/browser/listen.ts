export type Stop = () => void;

/** Listens passively, so that a scene can never block scrolling. */
export function listen<E extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: E) => void,
): Stop {
  target.addEventListener(type, listener as EventListener, { passive: true });
  return () => target.removeEventListener(type, listener as EventListener);
}

export function stopAll(...stops: Stop[]): Stop {
  return () => stops.forEach((stop) => stop());
}

/** The window an element is shown in, which through a portal is not the one running this code. */
export function windowOf(element: Element): typeof window {
  return element.ownerDocument.defaultView ?? window;
}
