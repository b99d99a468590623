'use client';
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import type { Store } from '../../runtime/window/store.js';

/** `useLayoutEffect`, without the warning that React 18 gives for it on the server. */
export const useBeforePaint = typeof window === 'undefined' ? useEffect : useLayoutEffect;

export function useStore<T>(store: Store<T>, onServer: T): T {
  return useSyncExternalStore(store.subscribe, store.get, () => onServer);
}

/** The value of the last commit, for code that runs outside renders. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useBeforePaint(() => {
    latest.current = value;
  });
  return latest;
}

const never = (): (() => void) => () => {};

/** False on the server and while hydrating. `pretend` makes it true there, and saves the render after. */
export function useIsClient(pretend = false): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => pretend,
  );
}

/** Whether the component was first rendered on a server. Finding out causes no second render. */
export function useWasServed(): boolean {
  const wasServed = useRef(false);
  useSyncExternalStore(
    never,
    () => true,
    () => (wasServed.current = true),
  );
  return wasServed.current;
}

/** Keeps the identity of plain data for as long as its content stays the same. */
export function useStable<T>(value: T): T {
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the content is the dependency
  return useMemo(() => value, [JSON.stringify(value)]);
}

/** An id that is the same on the server, and safe in `url(#…)`. */
export function useSvgId(): string {
  return `rps${useId().replace(/[^\w-]/g, '')}`;
}
