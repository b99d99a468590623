import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { swatch } from '../support/images.js';
import { artOf, frames, hydrate, pixelsOf, siteInChromium } from './support/tabs.js';

/** Each of the `halves` files shows blue beside green, twice as wide as it is tall. */
const file = (name) => readFileSync(new URL(`fixtures/images/${name}`, import.meta.url));

function bluePng(width, height) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from([0, 0, 255, 255]));
  return PNG.sync.write(png);
}

const ODD_NAME = `/Café "final" (2)'s copy.png`;
const BODIES = {
  [ODD_NAME]: file('halves.png'),
  '/thin.png': bluePng(1, 50),
  '/wide.png': bluePng(8000, 50),
};
let requests = [];
let held = Promise.resolve();

const chromium = siteInChromium(new URL('fixtures/scene.tsx', import.meta.url), {
  async route(request, response) {
    const { pathname, search } = new URL(request.url, 'http://localhost');
    const path = decodeURIComponent(pathname);
    const body = path.startsWith('/halves') ? file(path.slice(1)) : BODIES[path];
    if (!body) return false;
    requests.push(path + search);
    if (search === '?slow') await held;
    response.setHeader('content-type', path.endsWith('svg') ? 'image/svg+xml' : 'image/*');
    response.setHeader('cache-control', 'max-age=600');
    if (search === '?cors') response.setHeader('access-control-allow-origin', '*');
    return response.end(body);
  },
});

/** For each row, the strongest channel at some points, as a string such as "bgbg". Red is the gap. */
async function rowsOf(page, xs, ys) {
  const { at } = await pixelsOf(page);
  return ys.map((y) => xs.map((x) => 'rgb'[at(x, y).indexOf(Math.max(...at(x, y)))]).join(''));
}

const colors = async (page, xs, y) => (await rowsOf(page, xs, [y]))[0];

/** A still image, a ring of one image and a list of tiles, each 100 px tall. */
const everyWay = (src, props = {}) => ({
  scene: { height: 300 },
  layers: [
    { src, height: 100, width: 200, ...props },
    { src, height: 100, top: 100, repeat: 'x', ...props },
    { tiles: [src, { gap: 100 }], height: 100, top: 200 },
  ],
});

const COLUMNS = [10, 90, 110, 190, 210, 310, 790];
const HALVES = ['bbggrrr', 'bbggbgg', 'bbggrbg'];

async function expectHalves(page) {
  await expect
    .poll(() => rowsOf(page, COLUMNS, [50, 150, 250]), { timeout: 30_000 })
    .toEqual(HALVES);
  expect(page.messages).toEqual([]);
}

test('each format, an odd name and a data URL are drawn right, still and in rings', async () => {
  const sources = [
    '/halves.png',
    '/halves-rotated.jpg',
    '/halves.webp',
    '/halves.avif',
    '/halves.gif',
    '/halves.svg',
    ODD_NAME,
    `data:image/svg+xml,${String(file('halves.svg')).replaceAll('#', '%23')}`,
  ];
  const layers = sources
    .flatMap((src) => everyWay(src).layers)
    .map((layer, index) => ({ ...layer, top: index * 100 }));
  const height = layers.length * 100;
  const viewport = { width: 800, height };
  const page = await chromium.open('Scene', { scene: { height }, layers }, { viewport });
  async function drawn() {
    const rows = await rowsOf(
      page,
      COLUMNS,
      layers.map(({ top }) => top + 50),
    );
    return sources.map((src) => [src, rows.splice(0, 3)]);
  }
  await expect.poll(drawn, { timeout: 30_000 }).toEqual(sources.map((src) => [src, HALVES]));
  expect(page.messages).toEqual([]);
});

test('a cross-origin image works with and without CORS', async () => {
  const src = `${chromium.site.origin.replace('127.0.0.1', 'localhost')}/halves.png`;
  await expectHalves(await chromium.open('Scene', everyWay(src)));
  await expectHalves(
    await chromium.open('Scene', everyWay(`${src}?cors`, { crossOrigin: 'anonymous' })),
  );
});

test('srcSet chooses the file', async () => {
  requests = [];
  const srcSet = '/halves.webp 400w, /halves.gif 4000w';
  const props = everyWay('/halves.png', { src: '/wide.png', srcSet, sizes: '200px' });
  await expectHalves(await chromium.open('Scene', props));
  expect(new Set(requests)).toEqual(new Set(['/halves.webp', '/halves.png']));
});

test.each(['/thin.png', '/wide.png'])('%s covers the scene with few elements', async (src) => {
  const layers = [
    { src, height: 50 },
    { src, top: 50, height: 50, drift: -90, mirror: true },
    { tiles: [src, src], top: 100, drift: 90 },
  ];
  const page = await chromium.open('Scene', { layers });
  const rows = () => rowsOf(page, [0, 401, 799], [25, 75, 110]);
  await expect.poll(rows).toEqual(['bbb', 'bbb', 'bbb']);
  expect(await page.locator('#scene *').count()).toBeLessThan(50);
});

test('natural tiles of different heights stand on the edge that the box is anchored to', async () => {
  const tiles = [swatch('#00f', 100, 40).src, swatch('#0f0', 100, 90).src];
  const page = await chromium.open('Scene', {
    layers: [{ tiles, tileSize: 'natural', height: 120, bottom: 0 }],
  });
  const rows = () => rowsOf(page, [50, 150, 250], [105, 115, 165, 199]);
  await expect.poll(rows).toEqual(['rrr', 'rgr', 'bgb', 'bgb']);
});

test('a ring appears whole once its slow image is in, and nothing else moves', async () => {
  let release;
  held = new Promise((resolve) => (release = resolve));
  const tiles = ['/halves.png', '/halves.png?slow'];
  const page = await chromium.open('Scene', {
    layers: [
      { tiles, height: 100 },
      { text: 'Headline', align: 'bottom' },
    ],
  });
  await page.evaluate(() => {
    window.shifts = 0;
    new PerformanceObserver(() => window.shifts++).observe({
      type: 'layout-shift',
      buffered: true,
    });
  });
  expect(await colors(page, [50, 250], 50)).toBe('rr');
  release();
  await expect.poll(() => colors(page, [50, 150, 250, 750], 50)).toBe('bgbg');
  expect(await page.evaluate(() => window.shifts)).toBe(0);
});

test('images that settled before hydration are reported once, and a failed tile is left out', async () => {
  const tiles = ['/halves.png', '/missing.png', '/halves.png'];
  const page = await chromium.open(
    'Scene',
    { layers: [{ tiles, height: 100, priority: true }] },
    { query: { wait: true } },
  );
  await hydrate(page);
  await expect.poll(() => colors(page, [50, 150, 250, 750], 50)).toBe('bgbg');
  expect(await page.evaluate(() => window.events.toSorted())).toEqual(['error', 'load']);
  expect(page.messages.filter((message) => message.includes('react-parallax-scene'))).toEqual([
    expect.stringContaining('could not load the image "/missing.png"'),
  ]);
  await page.evaluate(() => window.camera.moveTo({ x: 450 }));
  await expect.poll(async () => (await artOf(page)).x).toBe(-50);
});

test('the priority image is in the HTML and fetched first', async () => {
  requests = [];
  const layers = [
    { src: '/halves.gif' },
    { src: '/halves.webp', drift: 5 },
    { src: '/halves.png', priority: true },
  ];
  const page = await chromium.open('Scene', { layers }, { query: { wait: true } });
  await expect.poll(() => requests).toHaveLength(3);
  expect(requests[0]).toBe('/halves.png');
  expect(
    await page.locator('img[fetchpriority=high]:not([loading=lazy])').getAttribute('src'),
  ).toBe('/halves.png');
});

test('a scene far below the fold fetches nothing until it comes near', async () => {
  requests = [];
  const page = await chromium.open('Scene', { ...everyWay('/halves.png'), above: 20_000 });
  await frames(page, 20);
  expect(requests).toEqual([]);
  await page.evaluate(() => scrollTo(0, 20_000));
  await expectHalves(page);
});
