import sharp from 'sharp';

export const svg = (width, height, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;

const png = (markup) => sharp(Buffer.from(markup)).png().toBuffer();

/** A wavy ridge whose ends meet if `waves` is whole. */
export function ridge(width, height, { top, relief, waves, color }) {
  const points = Array.from({ length: 241 }, (_, index) => {
    const turn = (index / 240) * 2 * Math.PI * waves;
    const dip = (2 + Math.sin(turn) * 1.4 + Math.sin(turn * 3 + 1) * 0.6) / 4;
    return `${(index * width) / 240},${top + relief * dip}`;
  });
  return `<polygon points="0,${height} ${points.join(' ')} ${width},${height}" fill="${color}"/>`;
}

export const pine = (x, foot, height, color) =>
  `<path d="M${x} ${foot - height}l${height * 0.3} ${height * 0.85}h${-height * 0.26}v${height * 0.15}h${-height * 0.08}v${-height * 0.15}h${-height * 0.26}z" fill="${color}"/>`;

export const sky = (width, height, [top, bottom]) =>
  `<linearGradient id="s" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient><rect width="${width}" height="${height}" fill="url(#s)"/>`;

export const cloud = (x, y, size) =>
  [
    [0, 0.6, 0.4],
    [0.55, 0.5, 0.5],
    [1.1, 0.65, 0.35],
  ]
    .map(
      ([dx, dy, r]) =>
        `<circle cx="${x + (dx + 0.4) * size}" cy="${y + dy * size}" r="${r * size}" fill="#fff"/>`,
    )
    .join('');

const DUSK = ['#3a2a6a', '#ffb98a', '#c9808f', '#8f5580', '#55345f', '#1f1533'];
/** Lit from the front: the further, the darker. */
export const CAVE = ['#05070d', '#10182a', '#1b2c45', '#2c4f66', '#4a8a8c', '#9fd8b0'];

/** The markup of one painting's layers, from the back: a sky, three ridges and a few trees. */
export function paintingLayers(width, height, colors = DUSK) {
  const band = (top, relief, waves, color) =>
    ridge(width, height, { top: top * height, relief: relief * height, waves, color });
  return [
    sky(width, height, colors),
    band(0.3, 0.3, 2, colors[2]),
    band(0.52, 0.18, 3, colors[3]),
    band(0.72, 0.12, 1, colors[4]),
    [0.08, 0.2, 0.86]
      .map((x) => pine(x * width, height, height * (0.62 - x / 3), colors[5]))
      .join(''),
  ];
}

/** That painting as full-size PNGs under these names, as `{ name, bytes }` from the back. */
export function sheets(names, { width = 960, height = 540, colors } = {}) {
  const layers = paintingLayers(width, height, colors);
  return Promise.all(
    names.map(async (name, index) => ({
      name,
      bytes: await png(svg(width, height, layers[index])),
    })),
  );
}

/** The same with hard edges and flat colours, enlarged by a whole number. */
export function pixelSheets(names, zoom = 1) {
  const [width, height] = [192, 108];
  const stripes = ['#3a2a6a', '#6a3a78', '#b8607c', '#ffb98a'].map(
    (color, index) =>
      `<rect y="${index * 16}" width="${width}" height="${height}" fill="${color}"/>`,
  );
  const layers = paintingLayers(width, height).with(0, stripes.join(''));
  return Promise.all(
    names.map(async (name, index) => {
      const small = await png(
        svg(width, height, `<g shape-rendering="crispEdges">${layers[index]}</g>`),
      );
      return {
        name,
        bytes: await sharp(small)
          .resize(width * zoom, height * zoom, { kernel: 'nearest' })
          .png()
          .toBuffer(),
      };
    }),
  );
}

/** A kit of parts, each trimmed to its paint, with no sky. The names are from the back. */
export function kit([cloudName, far, middle, treeName, near]) {
  const strip = (height, relief, waves, color) =>
    svg(1200, height, ridge(1200, height, { top: -relief * 0.06, relief, waves, color }));
  const parts = [
    [cloudName, svg(185, 100, cloud(0, 0, 100))],
    [far, strip(420, 200, 2, '#a9c3de')],
    [middle, strip(400, 110, 3, '#6fa58a')],
    [treeName, svg(120, 200, pine(60, 200, 200, '#1d4d3a'))],
    [near, strip(260, 40, 1.3, '#2f6b45')],
  ];
  return Promise.all(parts.map(async ([name, markup]) => ({ name, bytes: await png(markup) })));
}
