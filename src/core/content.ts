import { isPositive, readSize } from './values.js';

/** A URL, or an image with its size in pixels, as Next.js and Astro imports give. */
export type ImageSource = string | { src: string; width?: number; height?: number };

export type TileInput<Node> =
  ImageSource | { content: Node; width?: number; height?: number } | { gap: number | string };

/** A place for a sprite, in fractions of the tile that holds it. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What layout needs to know of any content. `kind` only picks its row in a renderer's table. */
interface Traits {
  /** It is art with edges that could show. It scales to its layer, and can be mirrored. */
  isPicture?: boolean;
  /** Readers may need to read or reach it. */
  isReadable?: boolean;
  /** The URL that it waits for. */
  src?: string;
  width?: number;
  height?: number;
  /** It is empty space of this CSS length. */
  space?: string;
}

export interface ImageTile extends Traits {
  kind: 'image';
  src: string;
  /** Draws the image at each of these places, rather than over the whole tile. */
  spots?: readonly Spot[];
}

/** Generated art. Its other fields are for the renderers alone. */
export interface DrawingTile extends Traits {
  kind: 'drawing';
  width: number;
  height: number;
  fluid?: boolean;
}

/** React content: something to read, or the art of a `cover` layer. */
export interface NodeTile<Node> extends Traits {
  kind: 'node' | 'cover';
  node: Node;
}

export interface GapTile extends Traits {
  kind: 'gap';
  space: string;
}

export type Tile<Node = unknown> = ImageTile | DrawingTile | NodeTile<Node> | GapTile;

export const MAX_TILES = 10_000;

export const NO_SPACE: GapTile = { kind: 'gap', space: '0px' };

export function isImage(tile: Tile | undefined): tile is ImageTile {
  return !!tile?.src;
}

export function readImage(source: unknown): ImageTile | undefined {
  const { src, width, height } = (
    typeof source === 'string' ? { src: source } : (source ?? {})
  ) as Record<string, unknown>;
  if (!src || typeof src !== 'string') return undefined;
  const size = isPositive(width) && isPositive(height) && { width, height };
  return { kind: 'image', isPicture: true, src, ...size };
}

export function nodeTile<Node>(node: Node, width?: unknown, height?: unknown): NodeTile<Node> {
  const size = (value: unknown): number | undefined => (isPositive(value) ? value : undefined);
  return { kind: 'node', isReadable: true, node, width: size(width), height: size(height) };
}

export function readTile<Node>(input: TileInput<Node>): Tile<Node> | undefined {
  if (!input || typeof input !== 'object' || 'src' in input) return readImage(input);
  if ('content' in input) return nodeTile(input.content, input.width, input.height);
  return 'gap' in input ? { kind: 'gap', space: readSize(input.gap) ?? '0px' } : undefined;
}

/**
 * The tiles of a ring, or none where there is nothing to draw or too much. A bad entry becomes an
 * empty gap, so that the others keep their indexes.
 */
export function readTiles<Node>(inputs: readonly TileInput<Node>[]): Tile<Node>[] {
  if (!Array.isArray(inputs) || inputs.length > MAX_TILES) return [];
  const tiles = Array.from(inputs as TileInput<Node>[], (input) => readTile(input) ?? NO_SPACE);
  return tiles.every((tile) => tile.space) ? [] : tiles;
}
