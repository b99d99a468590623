/** A generated drawing, ready for either renderer. */
export interface Artwork {
  /** The size of one tile, in the units of `markup`. */
  width: number;
  height: number;
  /**
   * The inside of an `<svg>`. Every id starts with `@`, which the renderer swaps for a prefix of
   * its own so that instances on one page do not collide.
   */
  markup: string;
  /** Has no `viewBox`: it is drawn in percentages of its box, as a sky is. */
  fluid?: boolean;
}

export function withIdPrefix(markup: string, prefix: string): string {
  return markup.replaceAll('@', prefix);
}
