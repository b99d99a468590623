import { expect, test, vi } from 'vitest';
import { svgImage } from '../support/images.js';
import { movingArt } from '../support/moving-art.js';
import { artOf, frames, hydrate, pixelsOf, readPixels, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('fixtures/scene.tsx', import.meta.url));
const wait = { query: { wait: true } };

const dot = (fill, width) =>
  svgImage(width, 100, `<circle cx="50" cy="50" r="40" fill="${fill}"/>`);
const layers = [
  { src: dot('#00f', 300), depth: 0.8, priority: true, scale: [1, 1.5] },
  { src: dot('#0ff', 130).src, depth: 0.6, drift: -30, height: 60 },
  { text: 'Headline', align: 'center', depth: 0.5, opacity: [1, 0] },
  { text: 'Logo', drift: -20, gap: 400, top: 300, height: 30 },
  {
    tiles: [dot('#0f0', 120), { gap: '10%' }, dot('#ff0', 210)],
    depth: 0.2,
    height: 90,
    bottom: 0,
    mirror: true,
  },
];

function countDifferences(before, after) {
  return before.data.filter((value, index) => Math.abs(value - after.data[index]) > 24).length;
}

test.each([
  ['exit', 0],
  ['exit', 250],
  ['cover', 550],
  ['cover', 800],
])('nothing moves at hydration: "%s", scrolled by %s px', async (scroll, top) => {
  const scene = { height: 400, scroll, pointer: true, paused: true };
  // Nearer the top, only script can know that the page begins inside the range of "cover".
  const above = scroll === 'exit' ? 50 : 600;
  const page = await chromium.open('Scene', { scene, layers, clouds: true, above }, wait);
  await page.evaluate((y) => scrollTo(0, y), top);
  await frames(page);
  const places = () => Promise.all(layers.map((_, index) => artOf(page, index)));
  const [placesBefore, pixelsBefore] = [await places(), await pixelsOf(page)];
  expect(placesBefore[2].y).toBeCloseTo(
    scroll === 'exit' ? Math.max(top - 50, 0) / 2 : (top - 500) / 2,
    1,
  );
  await hydrate(page);
  expect(await places()).toEqual(placesBefore);
  expect(countDifferences(pixelsBefore, await pixelsOf(page))).toBe(0);
  expect(page.messages).toEqual([]);
});

/** Hydrates, and gives a layer's place in every frame that follows. */
const filmHydration = (page, selector) =>
  page.evaluate(async (target) => {
    const film = [];
    window.hydrate();
    while (film.length < 90) {
      const time = await new Promise(requestAnimationFrame);
      const { x, y } = document.querySelector(target).getBoundingClientRect();
      film.push({ x, y, time, now: performance.now() });
    }
    return film;
  }, selector);

test('drift sets off from where the server drew it, however late hydration is', async () => {
  const page = await chromium.open(
    'Scene',
    { layers: [{ tiles: [dot('#00f', 5000)], drift: -100 }] },
    wait,
  );
  await frames(page, 60);
  const film = await filmHydration(page, movingArt());
  expect(film.at(-1).x).toBeLessThan(0);
  const lastStill = film.findLastIndex(({ x }) => x === 0);
  const since = film[Math.max(lastStill - 1, 0)].time;
  for (const { x, now } of film.slice(lastStill + 1))
    expect(-x).toBeLessThanOrEqual((now - since) / 10 + 1);
});

test('where no view timeline works, a scrolled page eases into its offsets', async () => {
  const props = { scene: { height: 600 }, layers: [layers[2]], page: { overflowX: 'hidden' } };
  const page = await chromium.open('Scene', props, wait);
  await page.evaluate(() => scrollTo(0, 400));
  await frames(page);
  expect((await artOf(page)).y).toBe(0);
  const shifts = (await filmHydration(page, '#layer0')).map(({ y }) => y + 400);
  expect(shifts).toEqual(shifts.toSorted((a, b) => a - b));
  expect(shifts.some((shift) => shift > 0 && shift < 199.9)).toBe(true);
  expect(shifts.at(-1)).toBeCloseTo(200, 1);
});

test('reduced motion is right before hydration', async () => {
  const page = await chromium.open('Scene', { layers }, { ...wait, reducedMotion: 'reduce' });
  await page.evaluate(() => scrollTo(0, 100));
  await frames(page);
  expect((await artOf(page, 2)).y).toBe(0);
  await hydrate(page);
  expect([await artOf(page, 1), await artOf(page, 2)]).toEqual([
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ]);
  expect(page.messages).toEqual([]);
});

test('drift goes on while the main thread is blocked', async () => {
  const ring = { tiles: [dot('#00f', 300), dot('#0f0', 700)], drift: -100 };
  const page = await chromium.open('Scene', { layers: [ring] });
  const session = await page.context().newCDPSession(page);
  const pictures = new Set();
  let isBlocked = false;
  session.on('Page.screencastFrame', ({ data, sessionId }) => {
    if (isBlocked) pictures.add(readPixels(Buffer.from(data, 'base64')).data.toString('base64'));
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'png', maxWidth: 400 });

  // A synchronous request blocks the page until it is answered, which is when enough has been seen.
  await page.route('**/block', async (route) => {
    isBlocked = true;
    await expect
      .poll(() => pictures.size, { timeout: 30_000 })
      .toBeGreaterThan(10)
      .catch(() => {});
    isBlocked = false;
    await route.fulfill();
  });
  await page.evaluate(() => {
    const request = new XMLHttpRequest();
    request.open('GET', '/block', false);
    request.send();
  });
  expect(pictures.size).toBeGreaterThan(10);
});

test("users' text stays text in the server's HTML and after hydration", async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const attack = (text) =>
    `${text}"'); } </style><script>window.broken=1</script> *{display:none} a{`;
  const layer = {
    src: attack('/a.png'),
    alt: attack('Hill'),
    top: attack('1px;'),
    gap: attack('1px'),
    tileSize: attack('9px'),
    align: attack('top'),
    repeat: 'x',
  };
  const page = await chromium.open(
    'Scene',
    {
      scene: { focus: '0 0;display:none', height: '200px;display:none' },
      layers: [
        layer,
        { ...layer, gap: undefined },
        { tiles: [layers[0].src, { gap: '1px);color:red' }] },
      ],
    },
    wait,
  );
  const state = () =>
    page.evaluate(
      (sceneAndArt) => ({
        scripts: document.scripts.length,
        hidden: [...document.querySelectorAll(sceneAndArt)].filter(
          (element) => !element.offsetHeight,
        ).length,
        alt: document.querySelector('img').alt,
      }),
      `#scene,${movingArt()}`,
    );
  const expected = { scripts: 1, hidden: 0, alt: attack('Hill') };
  expect(await state()).toEqual(expected);
  await hydrate(page);
  expect(await state()).toEqual(expected);
});
