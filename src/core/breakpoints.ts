import { isMediaQuery } from './css-text.js';

/** Props that apply under a media query. The later key wins. */
export type Breakpoints<Props> = Record<string, Partial<Props>>;

/** The server writes styles for every combination of them. */
export const MAX_BREAKPOINTS = 6;

export function queriesOf({ breakpoints }: { breakpoints?: object }): string[] {
  const queries = Object.keys(breakpoints ?? {});
  return queries.length > MAX_BREAKPOINTS ? [] : queries.filter(isMediaQuery);
}

/** The props as they are while some queries match. */
export function propsUnder<Props extends { breakpoints?: Record<string, object> }>(
  props: Props,
  matching: readonly string[],
): Props {
  return queriesOf(props).reduce(
    (merged, query) =>
      matching.includes(query) ? { ...merged, ...props.breakpoints![query] } : merged,
    props,
  );
}

/** Every set of the queries, the empty one first, and each after all that it contains. */
export function combinations(queries: readonly string[]): string[][] {
  return [...new Set(queries)]
    .slice(0, MAX_BREAKPOINTS)
    .reduce<string[][]>((sets, query) => [...sets, ...sets.map((set) => [...set, query])], [[]]);
}
