'use client';
import { useCallback, useDeferredValue, useSyncExternalStore } from 'react';
import { matches, watchQueries } from '../browser/media-query.js';
import { propsUnder, queriesOf } from '../core/breakpoints.js';

/**
 * The props for the breakpoints that match in the window of the host's element. On the server and
 * while hydrating that is not known, and the props come back as they are, `breakpoints` included.
 */
export function useBreakpoints<Props extends { breakpoints?: Record<string, object> }>(
  props: Props,
  host?: { readonly element?: Element | null },
): Props {
  const queries = queriesOf(props);
  const key = queries.join(';');
  const view = (): Window | undefined => host?.element?.ownerDocument.defaultView ?? undefined;
  // Deferred, as an urgent render would make React 18 drop the server's HTML of a Suspense boundary.
  const matching = useDeferredValue(
    useSyncExternalStore(
      // oxlint-disable-next-line react-hooks/exhaustive-deps -- the key stands for the queries
      useCallback((onChange) => watchQueries(queries, onChange, view()), [key]),
      () => queries.filter((query) => matches(query, view())).join(';'),
      () => (key ? undefined : ''),
    ),
  );
  if (!key || matching === undefined) return props;
  return { ...propsUnder(props, matching.split(';')), breakpoints: undefined };
}
