/** An image of a known size, drawn by some SVG markup. */
export function svgImage(width, height, markup) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${markup}</svg>`;
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height };
}

/** A one-colour image. */
export const swatch = (color, width = 100, height = 100) =>
  svgImage(width, height, `<rect width="100%" height="100%" fill="${color}"/>`);

/** For a test's server: answers every `.svg` with a clear image. */
export function routeBlankImages({ url }, response) {
  const blank = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
  return (
    url.endsWith('.svg') && response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(blank)
  );
}
