'use client';
import { startTransition, useState } from 'react';
import { propsUnder, queriesOf } from '../../model/breakpoints.js';
import type { ElementRef } from '../../runtime/subject.js';
import { useBeforePaint, useWasServed } from './react-utilities.js';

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
  // A new object for each answer of the browser's.
  const [answer, setAnswer] = useState<object>();
  // jsdom has no `matchMedia`, and matches nothing.
  const ask = (query: string): Partial<MediaQueryList> =>
    (element?.current?.ownerDocument.defaultView ?? window).matchMedia?.(query) ?? {};
  useBeforePaint(() => {
    const lists = queries.map(ask);
    // An urgent render would make React 18 drop the server's HTML of a Suspense boundary.
    const onChange = (): void => startTransition(() => setAnswer({}));
    if (queries.length) onChange();
    lists.forEach((list) => (list.onchange = onChange));
    return () => lists.forEach((list) => (list.onchange = null));
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- their text stands for the queries
  }, [queries.join()]);
  if (!queries.length || (wasServed && !answer)) return props;
  return {
    ...propsUnder(
      props,
      queries.filter((query) => ask(query).matches),
    ),
    breakpoints: undefined,
  };
}
