/** A lavender field at sunset and its depth map: one list of shapes, painted twice. */
const [WIDTH, HEIGHT, HORIZON] = [2400, 1400, 760];
const VANISHING_X = 1180;

type Paint = (color: string, nearness: number) => string;

function createRandom() {
  let state = 7;
  return (min = 0, max = 1) =>
    min + ((max - min) * (state = (state * 16807) % 2147483647)) / 2147483647;
}

const hazed = (color: string, nearness: number) =>
  `color-mix(in srgb,${color},#f3b9a6 ${Math.round(70 * (1 - nearness) ** 5)}%)`;

/** Nearness runs from 0 on the horizon to 1 at the bottom of the picture. */
const groundAt = (nearness: number) => HORIZON + nearness * (HEIGHT - HORIZON);

function shapes(paint: Paint, isDepth: boolean) {
  const random = createRandom();
  const items: [nearness: number, markup: string][] = [];
  const blob = (x: number, y: number, rx: number, ry: number, fill: string) =>
    `<ellipse cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" rx="${rx.toFixed(1)}" ry="${ry.toFixed(1)}" fill="${fill}"/>`;

  function bush(x: number, nearness: number) {
    const size = nearness * random(135, 160);
    const y = groundAt(nearness) - size * 0.2;
    let markup = blob(x, y, size, size * 0.62, paint(hazed('#3b2a72', nearness), nearness));
    const count = Math.round(3 + 150 * nearness ** 1.5);
    for (let spike = 0; spike < count; spike++) {
      const angle = random(-1.45, 1.45);
      const reach = 1 - (0.9 * spike) / count;
      const lit = reach * (0.75 + 0.25 * Math.sin(angle)) + random(-0.15, 0.15);
      const color = `color-mix(in srgb,#4b3596,#e2b4f5 ${Math.round(Math.max(0, lit) ** 2 * 75)}%)`;
      const length = size * (0.09 + 0.016 / nearness);
      const place = `translate(${(x + Math.sin(angle) * reach * size).toFixed(1)} ${(y + size * 0.1 - Math.cos(angle) * reach * size * 0.78).toFixed(1)})rotate(${Math.round(angle * 32)})`;
      // The flowers are too fine for a depth map: there the bush is one smooth mound.
      if (!isDepth)
        markup += `<g transform="${place}">${blob(0, 0, length * 0.34, length, hazed(color, nearness))}</g>`;
    }
    if (isDepth) markup += blob(x, y - size * 0.05, size * 1.08, size * 0.76, paint('', nearness));
    items.push([nearness, markup]);
  }

  function cypress(x: number, nearness: number) {
    const [y, height] = [groundAt(nearness), nearness * random(1250, 1450)];
    const width = height * 0.085;
    const flame = (left: number) =>
      `M${x - left * 0.6} ${y}C${x - left * 1.6} ${y - height * 0.3} ${x - left * 0.7} ${y - height * 0.75} ${x} ${y - height}C${x + width * 0.7} ${y - height * 0.75} ${x + width * 1.6} ${y - height * 0.3} ${x + width * 0.6} ${y}z`;
    const fill = (color: string) => paint(hazed(color, nearness), nearness);
    items.push([
      nearness,
      `<path d="${flame(width)}" fill="${fill('#1f3340')}" stroke="${fill('#1f3340')}" stroke-width="${isDepth ? 6 : 2}"/><path d="${flame(-width * 0.35)}" fill="${fill('#3f5247')}"/>`,
    ]);
  }

  for (let nearness = 0.045; nearness < 1.25; nearness *= 1.11) {
    for (let row = -60.5; row < 61; row++) {
      const x = VANISHING_X + (row * 430 + random(-14, 14)) * nearness;
      if (Math.abs(x - WIDTH / 2) < WIDTH / 2 + 160) bush(x, nearness);
    }
  }
  for (const nearness of [0.07, 0.1, 0.15, 0.23, 0.36, 0.58])
    cypress(VANISHING_X - 1290 * nearness, nearness);
  for (const nearness of [0.09, 0.15, 0.27]) cypress(VANISHING_X + 3010 * nearness, nearness);
  return items.sort(([a], [b]) => a - b).map(([, markup]) => markup);
}

function draw(isDepth: boolean) {
  const paint: Paint = (color, nearness) =>
    isDepth ? `hsl(0 0% ${Math.min(100, 8 + 92 * nearness ** 0.7).toFixed(1)}%)` : color;
  const gradient = (id: string, stops: string[]) =>
    `<linearGradient id="${id}" x2="0" y2="1">${stops.map((color, index) => `<stop offset="${index / (stops.length - 1)}" stop-color="${color}"/>`).join('')}</linearGradient>`;
  const earth = ['#eab09f', '#a8727c', '#7d5268', '#644058', '#54364f', '#472d47', '#3d2740'];
  const sun =
    '<radialGradient id="glow"><stop stop-color="#fff0c4"/><stop offset=".25" stop-color="#ffdca8" stop-opacity=".5"/><stop offset="1" stop-color="#ffc9a0" stop-opacity="0"/></radialGradient>' +
    '<circle cx="1310" cy="600" r="620" fill="url(#glow)"/><circle cx="1310" cy="600" r="64" fill="#fff8e2"/>';
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">`,
    gradient('sky', ['#4a4c9c', '#9673b4', '#eb9fae', '#ffd3a4']),
    gradient(
      'earth',
      earth.map((color, index) => paint(color, index / (earth.length - 1))),
    ),
    `<rect width="100%" height="${HORIZON + 2}" fill="${isDepth ? '#000' : 'url(#sky)'}"/>`,
    isDepth ? '' : sun,
    `<path d="M0 640C200 560 330 590 520 640S820 600 1000 650s330 30 520-10 330-110 520-60 260 40 360 20V762H0z" fill="${isDepth ? '#080808' : '#dba0b0'}"/>`,
    `<path d="M0 700c260-50 480 10 760 20s420 24 700 4 560-90 940-30V762H0z" fill="${isDepth ? '#101010' : '#c68fab'}"/>`,
    `<rect y="${HORIZON}" width="100%" height="${HEIGHT - HORIZON}" fill="url(#earth)"/>`,
    ...shapes(paint, isDepth),
    '</svg>',
  ];
  return URL.createObjectURL(new Blob(svg, { type: 'image/svg+xml' }));
}

export const field = draw(false);
export const fieldDepth = draw(true);
