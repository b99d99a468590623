/** An image of a known size, drawn by some SVG markup. */
export function svgImage(width, height, markup) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${markup}</svg>`;
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height };
}

/** A one-colour image. */
export const swatch = (color, width = 100, height = 100) =>
  svgImage(width, height, `<rect width="100%" height="100%" fill="${color}"/>`);
