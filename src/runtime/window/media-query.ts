import { REDUCED_MOTION_QUERY, type Stillness } from '../../model/still.js';
import { combine, listen, type Cleanup } from './listen.js';

/** jsdom has no `matchMedia`, and matches nothing. */
export function matches(query: string, view: Window = window): boolean {
  return !!view.matchMedia?.(query)?.matches;
}

export function watchQuery(query: string, onChange: () => void, view: Window = window): Cleanup {
  const list = view.matchMedia?.(query);
  return combine(!!list?.addEventListener && listen(list, 'change', onChange));
}

export function isStillNow(still: Stillness): boolean {
  return still === 'always' || (still !== 'never' && matches(REDUCED_MOTION_QUERY));
}

export function watchStillness(onChange: () => void): Cleanup {
  return watchQuery(REDUCED_MOTION_QUERY, onChange);
}
