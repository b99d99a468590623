import { expect, test } from 'vitest';
import { listSurfaces } from '../../bench/harness/layer-tree.js';
import { movingArt } from '../support/moving-art.js';
import { ringDistance } from '../support/ring-distance.js';
import { frames, siteInChromium } from './support/tabs.js';

const VIEW = { width: 1000, height: 400 };
const TILE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100" preserveAspectRatio="none" viewBox="0 0 2 1"><circle cx="1" cy=".5" r=".5"/></svg>';

let fetched = new Set<number>();

function route({ url }, response) {
  const [, index] = /^\/tile\/(\d+)/.exec(url) ?? [];
  if (!index) return false;
  fetched.add(Number(index));
  response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(TILE);
  return true;
}

const site = siteInChromium(new URL('fixtures/cost.tsx', import.meta.url), { route });

async function open(name, props = {}) {
  fetched = new Set();
  const page = await site.open(name, props, { viewport: VIEW });
  return { page, devtools: await page.context().newCDPSession(page) };
}

/** The largest surface of each layer that has one, by the layer's id. */
async function surfacesByLayer(tab) {
  await tab.page.evaluate(() => {
    for (const element of document.querySelectorAll('.rps-clip *')) {
      element.setAttribute(
        'data-layer',
        element.closest('.rps-clip').querySelector('.rps-layer').id,
      );
    }
  });
  const sizes = {};
  for (const { width, height, attributes } of await listSurfaces(tab)) {
    const place = attributes.indexOf('data-layer');
    if (place < 0) continue;
    const [widest, tallest] = sizes[attributes[place + 1]] ?? [0, 0];
    sizes[attributes[place + 1]] = [Math.max(width, widest), Math.max(height, tallest)];
  }
  return sizes;
}

const promoted = async (tab) => Object.keys(await surfacesByLayer(tab));

test('a layer is not promoted until it moves', async () => {
  const tab = await open('Mixed', { pointer: true });
  await expect.poll(() => promoted(tab)).toEqual(['moving']);
  await tab.page.mouse.move(900, 100);
  await expect.poll(() => promoted(tab)).toEqual(['picture', 'ring', 'moving']);
});

test('an element has no animation until it is within a screen and a half', async () => {
  const { page } = await open('Elements');
  const lastAnimated = () =>
    page.$$eval('.rps-parallax', (all) => all.findLastIndex((each) => each.getAnimations()[0]));
  await expect.poll(lastAnimated).toBe((2.5 * VIEW.height) / 100);
});

test('the surface of a ring is the view plus one period', async () => {
  const tab = await open('Rings');
  await expect
    .poll(() => surfacesByLayer(tab))
    .toEqual({
      plane: [VIEW.width + 200, VIEW.height + 100],
      image: [VIEW.width + 600, 100],
      tiles: [VIEW.width + 500, 100],
      mirrored: [VIEW.width + 400, 100],
    });
});

/** The layers whose surface is larger than the view, its `bleed` and, for what drifts, one period. */
async function oversizedLayers(tab, bleed) {
  const periods = await tab.page.$$eval(movingArt(), (all) =>
    all.map((art, index) => {
      art.closest('.rps-layer').id = `${index}`;
      return art.getAnimations().length && art.querySelector('.rps-copy').offsetWidth;
    }),
  );
  const surfaces = Object.entries(await surfacesByLayer(tab));
  expect(surfaces.length).toBeGreaterThan(2);
  return surfaces.filter(
    ([index, [width, height]]) =>
      width > VIEW.width + 2 * bleed + periods[index] + 1 || height > VIEW.height + 2 * bleed + 1,
  );
}

const leftsOfArt = ({ page }) =>
  page.$$eval(movingArt(), (all) => all.map((art) => art.getBoundingClientRect().x));

test('in a generated scene, only what drifts is wider than the view, by one period', async () => {
  const tab = await open('Generated');
  const atFirst = await leftsOfArt(tab);
  await expect.poll(() => leftsOfArt(tab)).not.toEqual(atFirst);
  expect(await oversizedLayers(tab, 0)).toEqual([]);
});

test('sway widens a layer by its own reach, and not by a period', async () => {
  const sway = 24;
  const tab = await open('Generated', { pointer: true, sway });
  const nearest = tab.page.locator('.rps-layer').last().locator('svg').first();
  const atRest = await nearest.boundingBox();
  const swayed = async () => ringDistance((await nearest.boundingBox()).x, atRest.x, atRest.width);
  await tab.page.mouse.move(VIEW.width - 1, VIEW.height / 2);
  await expect.poll(swayed).toBeCloseTo(-sway, 0);
  await tab.page.mouse.move(0, VIEW.height / 2);
  await expect.poll(swayed).toBeCloseTo(sway, 0);
  // Once the sway has settled, when drift is an animation again. A stretch has 2 px to spare each way.
  await expect.poll(() => oversizedLayers(tab, sway + 2)).toEqual([]);
});

test('a ring of 1,000 tiles mounts and fetches only those near the view', async () => {
  const tab = await open('LongRing');
  const mounted = () =>
    tab.page.$$eval('img', (images) => images.map(({ src }) => Number(/(\d+)\.svg/.exec(src)[1])));
  // Five tiles are in view, and the run reaches at most a view further each way.
  await expect.poll(async () => (await mounted()).length).toBeLessThanOrEqual(15);
  await tab.page.mouse.click(500, 300);
  await expect.poll(mounted).toEqual(expect.arrayContaining([500, 504]));
  await expect.poll(() => fetched).toContain(504);

  expect((await mounted()).length).toBeLessThanOrEqual(15);
  // The server's HTML has the first tiles for the widest screen.
  const isNear = (index) => index < 27 || index >= 995 || (index >= 495 && index <= 510);
  expect([...fetched].filter((index) => !isNear(index))).toEqual([]);
  const [[width]] = Object.values(await surfacesByLayer(tab));
  expect(width).toBeLessThanOrEqual(3 * VIEW.width);
});

test('Enable tilt appears left of Pause, with no layout shift', async () => {
  const withholdSensor = () => {
    addEventListener('deviceorientation', (event) => event.stopImmediatePropagation());
    const refusal = new Promise((_, reject) => (window.refuse = reject));
    DeviceOrientationEvent.requestPermission = () => refusal;
    Object.defineProperty(navigator, 'userActivation', { value: { isActive: false } });
    window.shifts = [];
    new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({
      type: 'layout-shift',
    });
  };
  const page = await site.open(
    'Controls',
    {},
    { before: (tab) => tab.addInitScript(withholdSensor) },
  );
  const pause = await page.getByRole('button', { name: 'Pause' }).boundingBox();
  await page.evaluate(() => window.refuse(new DOMException('Needs a tap', 'NotAllowedError')));
  const tilt = await page.getByRole('button', { name: 'Enable tilt' }).boundingBox();
  await frames(page, 5);
  expect(tilt.x + tilt.width).toBeLessThan(pause.x);
  expect(await page.evaluate(() => window.shifts.length)).toBe(0);
});
