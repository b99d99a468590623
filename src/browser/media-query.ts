import { listen, stopAll, type Stop } from './listen.js';

export const REDUCED_MOTION_QUERY = '(prefers-reduced-motion:reduce)';

/** `"user"` follows the reader's setting. */
export type ReducedMotion = 'user' | 'always' | 'never';

/** jsdom has no `matchMedia`, and matches nothing. */
export function matches(query: string, view: Window = window): boolean {
  return !!view.matchMedia?.(query)?.matches;
}

export function watchQueries(
  queries: readonly string[],
  onChange: () => void,
  view: Window = window,
): Stop {
  const lists = queries.map((query) => view.matchMedia?.(query));
  return stopAll(
    ...lists.map((list) => !!list?.addEventListener && listen(list, 'change', onChange)),
  );
}

export function isReduced(setting: ReducedMotion): boolean {
  return setting === 'always' || (setting !== 'never' && matches(REDUCED_MOTION_QUERY));
}

export function watchReducedMotion(onChange: () => void): Stop {
  return watchQueries([REDUCED_MOTION_QUERY], onChange);
}
