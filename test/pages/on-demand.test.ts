import { expect, test } from 'vitest';
import { frames, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('fixtures/on-demand.tsx', import.meta.url));

/** How many links some scrolling shows opaque and on top. */
const countReadable = (page) =>
  page.$$eval(
    'a:not([data-copy] *)',
    (links) =>
      links.filter((link) => {
        link.scrollIntoView({ block: 'center', inline: 'center' });
        const { x, y, width, height } = link.getBoundingClientRect();
        const { opacity } = getComputedStyle(link.closest('.rps-layer,.rps-parallax'));
        return opacity === '1' && document.elementFromPoint(x + width / 2, y + height / 2) === link;
      }).length,
  );

test.each([
  ['the table of features', /\/assets\/for-/],
  ['every feature', /\/assets\/(?!for-|table|run-features)/],
])('when %s fails to load, the page is still and all of it can be read', async (_, chunks) => {
  const errors = [];
  const before = (tab) =>
    tab.on('pageerror', (error) => errors.push(error)).route(chunks, (route) => route.abort());
  const page = await chromium.open('Everything', {}, { before });
  await expect.poll(() => countReadable(page)).toBe(7);
  await frames(page);
  expect([errors, await page.evaluate(() => document.getAnimations().length)]).toEqual([[], 0]);
});

test('with no script, a gallery does not hold the page still', async () => {
  const page = await chromium.newTab({ javaScriptEnabled: false });
  await page.goto(chromium.site.url('Gallery'));
  expect((await page.locator('#root').boundingBox()).height).toBe(400);
});

test('a Tab that follows a click is answered once the file for it arrives', async () => {
  const page = await chromium.open('LateChapter');
  await page.waitForLoadState('networkidle');
  const requested = new Promise((resolve) => void page.route(/\/assets\/story/, resolve));
  await frames(page);
  await page.mouse.click(5, 5);
  const route = await requested;
  await page.keyboard.press('Tab');
  await route.continue();
  const opacity = () => page.$eval('.rps-layer', (layer) => +getComputedStyle(layer).opacity);
  await expect.poll(opacity).toBeGreaterThan(0.9);
});

test('a link leads to its chapter when the target is in a <Parallax> there', async () => {
  const page = await chromium.open('LinkedChapter');
  await page.waitForLoadState('networkidle');
  await page.click('a', { delay: 100 });
  const opacity = () => page.$eval('.rps-layer', (layer) => +getComputedStyle(layer).opacity);
  await expect.poll(opacity).toBeGreaterThan(0.9);
});

test('six breakpoints are under 10 kB of HTML, and those that overlap add up with no script', async () => {
  const widths = [1200, 1000, 800, 700, 600, 500];
  const breakpoints = Object.fromEntries(
    widths.map((width, index) => [
      `(max-width: ${width}px)`,
      index % 2
        ? { x: width / 10 }
        : { y: [index, 0], opacity: [index / 10, 1], rotate: [index, 0] },
    ]),
  );
  const html = await (await fetch(chromium.site.url('Responsive', { breakpoints }))).text();
  expect(html.length).toBeLessThan(10_000);
  const page = await chromium.open(
    'Responsive',
    { breakpoints },
    { query: { wait: true }, reducedMotion: 'reduce' },
  );
  for (const [width, x] of [
    [1300, 1],
    [1100, 1],
    [900, 100],
    [750, 100],
    [550, 70],
    [400, 50],
  ]) {
    await page.setViewportSize({ width, height: 600 });
    await expect.poll(async () => (await page.locator('#element').boundingBox()).x).toBe(x);
  }
});
