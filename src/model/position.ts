import { isCssValue } from './css-text.js';
import { readLength } from './values.js';
import type { Axis } from './vector.js';

/** Two CSS lengths. A percentage is of the spare room, as in `background-position`. */
export type Position = Record<Axis, string>;

export const CENTER: Position = { x: '50%', y: '50%' };

const SIDES = ['left', 'top', 'center', 'center', 'right', 'bottom'];

/** Reads a CSS position of one to four parts. A number is pixels on x. */
export function readPosition(value: unknown): Position | undefined {
  const text = typeof value === 'number' ? readLength(value) : value;
  if (!isCssValue(text)) return undefined;
  const words = text.match(/[\w-]+\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\S+/g) ?? [];
  const parts: { side: string; length?: string }[] = [];
  for (const word of words) {
    const side = SIDES.indexOf(word);
    const length = side < 0 ? readLength(word) : `${Math.floor(side / 2) * 50}%`;
    const last = parts[parts.length - 1];
    // In the long form, a length is an offset from the side before it.
    if (words.length < 3 || !last || side >= 0) parts.push({ side: word, length });
    else last.length = length && (last.length === '100%' ? `calc(100% - ${length})` : length);
  }
  const [first, second = { side: '', length: '50%' }, extra] = parts;
  if (!first?.length || !second.length || extra) return undefined;
  const isSwapped = /top|bottom/.test(first.side) || /left|right/.test(second.side);
  return isSwapped ? { x: second.length, y: first.length } : { x: first.length, y: second.length };
}
