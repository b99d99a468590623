/** Gives the next number of a seeded sequence, from `min` up to but not including `max`. */
export type Random = (min?: number, max?: number) => number;

/**
 * A Mulberry32 sequence. The seed is hashed as text, so fractions and huge numbers are all distinct
 * seeds; `subject` keeps two kinds of art with one seed from sharing a layout.
 *
 * Generators use only this and exactly specified arithmetic (no `Math.sin`, `**` or `Math.hypot`),
 * so a seed gives the same text in every engine and hydration finds nothing to change.
 */
export function createRandom(subject: string, seed?: number): Random {
  let state = 0;
  for (const character of subject + (Number.isFinite(seed) ? seed : 1)) {
    state = Math.imul(state ^ character.charCodeAt(0), 0x9e3779b1);
  }
  return (min = 0, max = 1) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return min + ((max - min) * ((bits ^ (bits >>> 14)) >>> 0)) / 0x100000000;
  };
}

/** A whole number from `min` to `max`, both included. */
export function randomInteger(random: Random, min: number, max: number): number {
  return Math.floor(random(min, max + 1));
}
