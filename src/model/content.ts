import { isPositive, readSize } from './values.js';

/** A URL, or an image with its size in pixels, as Next.js and Astro imports give. */
export type ImageSource = string | { src: string; width?: number; height?: number };

export type TileInput<Node> =
  ImageSource | { content: Node; width?: number; height?: number } | { gap: number | string };

export type Spot = Record<'x' | 'y' | 'width' | 'height', number>;

/** An image, generated art, React content or a gap. Generated art has more fields, for the renderers alone. */
export interface Tile<Node = unknown> {
  /** It is art with edges that could show. It scales to its layer, and can be mirrored. */
  isPicture?: boolean;
  /** Readers may need to read or reach it. */
  isReadable?: boolean;
  src?: string;
  /** Draws the image at each of these places, in fractions of the tile, rather than over all of it. */
  spots?: readonly Spot[];
  /** Something to read, or the art of a `cover` layer. */
  node?: Node;
  width?: number;
  height?: number;
  /** It is empty space of this CSS length. */
  space?: string;
}

export type ImageTile = Tile<never> & { src: string };

export const MAX_TILES = 10_000;

export const NO_SPACE: Tile<never> = { space: '0px' };

export function isImage(tile: Tile | undefined): tile is ImageTile {
  return !!tile?.src;
}

export function isSvgFile(tile: Tile): boolean {
  return isImage(tile) && !tile.spots && /^data:image\/svg[^#]*$|\.svg(\?[^#]*)?$/i.test(tile.src);
}

/**
 * Firefox snaps a tile's box to pixels and then letterboxes an SVG in it, which leaves a seam. This
 * fragment has the SVG fill its box. Only Firefox accepts its `viewBox(none)`, and that is needed:
 * under any fragment that it accepts, WebKit drops the file's own `viewBox`.
 */
export function stretchedUrl(tile: Tile): string {
  return isSvgFile(tile)
    ? `${tile.src}#svgView(preserveAspectRatio(none);viewBox(none))`
    : tile.src!;
}

export function urlOf(source: unknown): string | undefined {
  const url = (source as { src?: unknown })?.src ?? source;
  return (typeof url === 'string' && url) || undefined;
}

export function readImage(source: unknown): ImageTile | undefined {
  const src = urlOf(source);
  const { width, height } = Object(source) as Record<string, unknown>;
  const size = isPositive(width) && isPositive(height) && { width, height };
  return src ? { isPicture: true, src, ...size } : undefined;
}

export function nodeTile<Node>(node: Node, width?: unknown, height?: unknown): Tile<Node> {
  return {
    isReadable: true,
    node,
    width: isPositive(width) ? width : undefined,
    height: isPositive(height) ? height : undefined,
  };
}

export function readTile<Node>(input: TileInput<Node>): Tile<Node> | undefined {
  const given = Object(input) as Exclude<TileInput<Node>, string>;
  if ('src' in given) return readImage(input);
  if ('content' in given) return nodeTile(given.content, given.width, given.height);
  return 'gap' in given ? { space: readSize(given.gap) ?? '0px' } : readImage(input);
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
