import type { Stop } from './listen.js';

/** A value that lives outside React and changes rarely. */
export interface Store<T> {
  readonly initial: T;
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => Stop;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    initial,
    get: () => current,
    set(value) {
      if (value === current) return;
      current = value;
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
