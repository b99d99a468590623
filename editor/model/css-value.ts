const MAX_LENGTH = 1000;

/**
 * Whether text can be nothing but one CSS value: it closes nothing, leaves nothing open and fetches
 * nothing. `CSS.supports` would pass `url()` and `calc(1px`, and its answer differs between browsers,
 * where a scene file has to open in all of them.
 */
export function isCssValue(text: unknown): text is string {
  if (typeof text !== 'string' || text.length > MAX_LENGTH) return false;
  if (!/^[\p{L}\w\s.,%#()+*/-]+$/u.test(text) || /\/\*|url\(/i.test(text)) return false;
  let open = 0;
  for (const [bracket] of text.matchAll(/[()]/g)) {
    open += bracket === '(' ? 1 : -1;
    if (open < 0) return false;
  }
  return open === 0;
}
