/** A prime small enough that a hash times 131 is still exact in a double. */
const MODULUS = 2 ** 45 - 55;

/** A name that follows from a text, so that the server and the browser agree on it. */
export function nameFor(text: string): string {
  let hash = 0;
  for (const character of text) hash = (hash * 131 + character.codePointAt(0)!) % MODULUS;
  return `rps-${hash.toString(36)}`;
}
