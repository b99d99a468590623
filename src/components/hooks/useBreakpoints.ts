'use client';
import { startTransition, useState } from 'react';
import { propsUnder, queriesOf } from '../../model/breakpoints.js';
import type { ElementRef } from '../../runtime/subject.js';
import { useBeforePaint, useWasServed } from './react-utilities.js';

/** jsdom has no `matchMedia`, and matches nothing. */
function ask(queries: string[], element?: ElementRef): (MediaQueryList | undefined)[] {
  return queries.map((query) =>
    (element?.current?.ownerDocument.defaultView ?? window).matchMedia?.(query),
  );
}

/**
 * The props for the breakpoints that match in the window of an element. On the server and while
 * hydrating that is not known, and the props come back as they are, `breakpoints` included.
 */
export function useBreakpoints<Props extends { breakpoints?: Record<string, object> }>(
  props: Props,
  element?: ElementRef,
): Props {
  const queries = queriesOf(props);
  const wasServed = useWasServed();
  const [changes, setChanges] = useState(0);
  useBeforePaint(() => {
    const lists = ask(queries, element).filter((list) => !!list);
    // An urgent render would make React 18 drop the server's HTML of a Suspense boundary.
    const onChange = (): void => startTransition(() => setChanges((count) => count + 1));
    if (queries.length) onChange();
    for (const list of lists) list.onchange = onChange;
    return () => lists.forEach((list) => (list.onchange = null));
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- their text stands for the queries
  }, [queries.join()]);
  if (!queries.length || (wasServed && !changes)) return props;
  const lists = ask(queries, element);
  const matching = queries.filter((_, index) => lists[index]?.matches);
  return { ...propsUnder(props, matching), breakpoints: undefined };
}
