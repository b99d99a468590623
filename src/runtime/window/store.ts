import type { Cleanup } from './listen.js';

/** A value that lives outside React. */
export interface Store<T> {
  get: () => T;
  set(this: void, value: T): void;
  subscribe: (listener: () => void) => Cleanup;
}

export function createStore<T>(current: T): Store<T> {
  const listeners = new Set<() => void>();
  return {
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

export type Watched<T> = Omit<Store<T>, 'set'>;
