/** The colours of a drawing by name, each a CSS colour or a list of them. */
export type Colors = Record<string, string | readonly string[]>;

/**
 * A generated drawing, ready for either renderer. Making one is cheap: all the work is in `draw`,
 * which hydration and a change of colours never call.
 */
export interface Artwork<Own extends Colors = Colors> {
  /** The size of one tile, in the units of the markup. */
  width: number;
  height: number;
  /** Has no `viewBox`: it is drawn in percentages of its box, as a sky is. */
  fluid?: boolean;
  /** Everything that the geometry depends on, and no colour. */
  shape: readonly unknown[];
  colors: Own;
  /**
   * The inside of an `<svg>`, painted with `colors` or with variables that stand for them. Every id
   * starts with `@`, which the renderer swaps for a prefix of its own so that instances do not collide.
   */
  draw(colors: Own): string;
}

/** Checks `draw` against `colors`. */
export function createArtwork<Own extends Colors>(art: Artwork<Own>): Artwork {
  return art;
}

export function listColors(colors: Colors): string[] {
  return Object.values(colors).flat();
}

/** The same names with other values. `index` counts as `listColors` does. */
export function mapColors(
  colors: Colors,
  change: (color: string, index: number) => string,
): Colors {
  let index = 0;
  const next = (color: string) => change(color, index++);
  return Object.fromEntries(
    Object.entries(colors).map(([name, value]) => [
      name,
      typeof value === 'string' ? next(value) : value.map(next),
    ]),
  );
}

export function withIdPrefix(markup: string, prefix: string): string {
  return markup.replaceAll('@', prefix);
}
