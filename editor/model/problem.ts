/** A failure whose message is written for the user. */
export class Problem extends Error {}

export const MEGABYTE = 1_000_000;

/** For one import, one scene file, and what either unpacks to. */
export const MAX_BYTES = 250 * MEGABYTE;

export const quoted = (name: string) => `“${name}”`;

/** “a”, “b”, “c” and 4 more. */
export function listed(names: string[], most = 6): string {
  const shown = names.slice(0, most).map(quoted);
  if (names.length > most) shown.push(`${names.length - most} more`);
  return new Intl.ListFormat('en-GB').format(shown);
}

export function refuseOversized(bytes: number, what: string): void {
  if (bytes <= MAX_BYTES) return;
  const size = Math.ceil(bytes / MEGABYTE);
  throw new Problem(`${what} is ${size} MB, and the limit is ${MAX_BYTES / MEGABYTE} MB.`);
}
