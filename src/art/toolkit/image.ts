import { withIdPrefix, type Artwork } from './artwork.js';

/** Generated art as an image: pass it as a `<Layer src>`, or write `svg` to a file. */
export interface SceneryImage {
  /** A `data:` URL. */
  src: string;
  /** The size of one tile, in pixels. */
  width: number;
  height: number;
  /** A complete SVG document. */
  svg: string;
}

export function toImage(art: Artwork): SceneryImage {
  return markupToImage(art.draw(art.colors), art.width, art.height);
}

export function markupToImage(markup: string, width: number, height: number): SceneryImage {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${withIdPrefix(markup, '')}</svg>`;
  // Brackets too, so that the URL can stand unquoted in a CSS `url()`.
  const encoded = encodeURIComponent(svg).replaceAll('(', '%28').replaceAll(')', '%29');
  return { src: `data:image/svg+xml,${encoded}`, width, height, svg };
}
