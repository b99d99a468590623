import { isMediaQuery } from './css-text.js';

/** Props that apply under a media query. The later key wins. */
export type Breakpoints<Props> = Record<string, Partial<Props>>;

export const MAX_BREAKPOINTS = 6;

export function queriesOf({ breakpoints }: { breakpoints?: object } = {}): string[] {
  const queries = Object.keys(breakpoints ?? {});
  return queries.length > MAX_BREAKPOINTS ? [] : queries.filter(isMediaQuery);
}

/** The props as they are while some queries match. */
export function propsUnder<Props extends { breakpoints?: Record<string, object> }>(
  props: Props,
  matching: readonly string[],
): Props {
  return matching.reduce((merged, query) => ({ ...merged, ...props.breakpoints?.[query] }), props);
}

/** Whether the props pass a test as they are, or those of any breakpoint do. */
export function hasOnAnyScreen<Props extends { breakpoints?: Record<string, object> }>(
  props: Props,
  test: (props: Partial<Props>) => unknown,
): boolean {
  return [props, ...Object.values(props.breakpoints ?? {})].some((each) => each && test(each));
}
