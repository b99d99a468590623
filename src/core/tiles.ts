import { isPositive, readSize } from './values.js';

/** A URL, or an image with its size in pixels, as Next.js and Astro imports give. */
export type ImageSource = string | { src: string; width?: number; height?: number };

export type TileInput<Content> =
  ImageSource | { content: Content; width?: number; height?: number } | { gap: number | string };

/** A place for a sprite, in fractions of the tile that holds it. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface ImageTile {
  kind: 'image';
  src: string;
  /** Both or neither. */
  width?: number;
  height?: number;
  /** Draws the image at each of these places, rather than over the whole tile. */
  spots?: readonly Spot[];
}

/** Generated art. Its other fields are for the renderers alone. */
export interface DrawingTile {
  kind: 'drawing';
  width: number;
  height: number;
  fluid?: boolean;
}

export type Tile<Content> =
  | ImageTile
  | DrawingTile
  | { kind: 'content'; content: Content; width?: number; height?: number }
  | { kind: 'gap'; length: string };

export const MAX_TILES = 10_000;

export function readImage(source: unknown): ImageTile | undefined {
  const { src, width, height } = (
    typeof source === 'string' ? { src: source } : (source ?? {})
  ) as Record<string, unknown>;
  if (!src || typeof src !== 'string') return undefined;
  return { kind: 'image', src, ...(isPositive(width) && isPositive(height) && { width, height }) };
}

export function readTile<Content>(input: TileInput<Content>): Tile<Content> | undefined {
  if (!input || typeof input !== 'object' || 'src' in input) return readImage(input);
  if ('content' in input) {
    const size = (value?: number): number | undefined => (isPositive(value) ? value : undefined);
    const { content, width, height } = input;
    return { kind: 'content', content, width: size(width), height: size(height) };
  }
  return 'gap' in input ? { kind: 'gap', length: readSize(input.gap) ?? '0px' } : undefined;
}

/**
 * The tiles of a ring, or none where there is nothing to draw or too much. A bad entry becomes an
 * empty gap, so that the others keep their indexes.
 */
export function readTiles<Content>(inputs: readonly TileInput<Content>[]): Tile<Content>[] {
  if (!Array.isArray(inputs) || inputs.length > MAX_TILES) return [];
  const tiles = Array.from(
    inputs as TileInput<Content>[],
    (input): Tile<Content> => readTile(input) ?? { kind: 'gap', length: '0px' },
  );
  return tiles.some((tile) => tile.kind !== 'gap') ? tiles : [];
}

/** Whether a tile is a picture, which scales to `tileSize` and can be mirrored. */
export function isPicture(tile: Tile<unknown>): tile is ImageTile | DrawingTile {
  return tile.kind === 'image' || tile.kind === 'drawing';
}
