import { readLength, readSize } from './values.js';
import type { Axis } from './vector.js';

export interface BoxProps {
  /** From the scene's top edge: pixels, or any CSS length. @default 0 */
  top?: number | string;
  /** From the scene's bottom edge: pixels, or any CSS length. @default 0 */
  bottom?: number | string;
  /** From the scene's left edge: pixels, or any CSS length. @default 0 */
  left?: number | string;
  /** From the scene's right edge: pixels, or any CSS length. @default 0 */
  right?: number | string;
  /** Pixels, or any CSS length. By default the box reaches from `left` to `right`. */
  width?: number | string;
  /** Pixels, or any CSS length. By default the box reaches from `top` to `bottom`. */
  height?: number | string;
}

/** One axis of a layer's box, as CSS lengths. Exactly two of the three are set. */
export interface Span {
  start?: string;
  end?: string;
  size?: string;
}

export function readSpan(props: BoxProps, axis: Axis): Span {
  const start = readLength(axis === 'x' ? props.left : props.top);
  const end = readLength(axis === 'x' ? props.right : props.bottom);
  const size = readSize(axis === 'x' ? props.width : props.height);
  if (!size) return { start: start ?? '0px', end: end ?? '0px' };
  return end && !start ? { end, size } : { start: start ?? '0px', size };
}

/** Which edges of the scene a span reaches, as far as its lengths tell with nothing measured. */
export function edgesReached({ start, end, size }: Span): [start: boolean, end: boolean] {
  const percent = (length = ''): number => (/^0px$|%$/.test(length) ? parseFloat(length) : NaN);
  const reaches = (own?: string, opposite?: string): boolean =>
    own ? parseFloat(own) <= 0 : percent(opposite) + percent(size) >= 100;
  return [reaches(start, end), reaches(end, start)];
}
