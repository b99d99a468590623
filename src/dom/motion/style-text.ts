import type { Style } from './look.js';

/** A name that follows from a text, so that the server and the browser agree on it. */
export function nameFor(text: string): string {
  // Two hashes of 32 bits, as one alone would let the rules of a large site collide.
  let high = 0;
  let low = 0;
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 16_777_619);
    low = Math.imul(low + text.charCodeAt(index), 2_246_822_507);
  }
  return `rps-${((high >>> 0) * 2 ** 14 + (low >>> 18)).toString(36)}`;
}

/** A CSS rule. By default important, to win over inline style and over a reset that freezes all animations. */
export function declare(style: Style, selector = '&', priority = '!important'): string {
  const kebab = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
  const list = Object.entries(style).map(([name, value]) => `${kebab(name)}:${value}${priority}`);
  return list.length ? `${selector}{${list.join(';')}}` : '';
}
