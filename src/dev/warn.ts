export const said = new Set<string>();

/**
 * Says a thing once. Call it behind a check that NODE_ENV is not production, so that bundlers drop
 * the text.
 */
export function warn(message: string, key = message): void {
  if (said.has(key)) return;
  said.add(key);
  console.warn(`[react-parallax-scene] ${message}`);
}

/** For a bad value, which may be computed and so differ at every render. */
export function warnOfValue(message: string): void {
  warn(message, message.replace(/-?[\d.]+(e[+-]?\d+)?/g, '0'));
}
