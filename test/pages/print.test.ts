import { expect, test } from 'vitest';
import { frames, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('fixtures/print.tsx', import.meta.url));

/** The links of a PDF, with where each ends across the paper. */
async function printLinks(page) {
  const pdf = (await page.pdf()).toString('latin1');
  const links = pdf.matchAll(/\/Rect \[\S+ \S+ (\S+) [^]*?example\.com\/(\w+)/g);
  return [...links].map(([, right, name]) => ({ name, right: +right }));
}
const PAPER_WIDTH = 612;
const row = (name) => [0, 1, 2, 3, 4, 5].map((index) => name + index);

test('the first print of a page with a scene as tall as the window is not blank', async () => {
  const page = await chromium.open('Hero');
  expect((await printLinks(page)).map(({ name }) => name)).toEqual(['before']);
});

test('a strip and a gallery are printed whole, and the reader keeps their place', async () => {
  const page = await chromium.open('Rows');
  await page.waitForLoadState('networkidle');
  const end = await page.evaluate(() => (scrollTo(0, 1e5), scrollY));
  await frames(page);
  const links = await printLinks(page);
  expect(links.map(({ name }) => name).toSorted()).toEqual([
    'after',
    ...row('logo'),
    ...row('photo'),
  ]);
  expect(Math.max(...links.map(({ right }) => right))).toBeLessThan(PAPER_WIDTH);
  await frames(page, 10);
  expect(await page.evaluate(() => scrollY)).toBe(end);
});

test('marquees in scenes of a fixed height are printed whole, and decoration keeps its place', async () => {
  const page = await chromium.open('Marquees');
  await page.waitForLoadState('networkidle');
  const links = await printLinks(page);
  expect(links.map(({ name }) => name).toSorted()).toEqual(
    ['band', 'hero', 'left', 'right'].flatMap(row),
  );
  expect(Math.max(...links.map(({ right }) => right))).toBeLessThan(PAPER_WIDTH);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('#birds').boundingBox()).toMatchObject({ y: 10, height: 30 });
});

test.each([true, false])(
  'a hero keeps its height around its marquees (menu: %s)',
  async (hasMenu) => {
    const page = await chromium.open('HeroWithMarquees', { hasMenu });
    await page.waitForLoadState('networkidle');
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await page.emulateMedia({ media: 'print' });
    const topOf = async (name) => (await page.getByRole('link', { name }).boundingBox()).y;
    expect(await topOf(hasMenu ? 'home' : 'top0')).toBeLessThan(5);
    expect(await topOf('buy')).toBeGreaterThan(220);
    expect(await topOf('foot0')).toBeGreaterThanOrEqual(460);
  },
);

test('slides keep the height of their scene on paper, and their own largest width', async () => {
  const page = await chromium.open('Slides');
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('#slide').boundingBox()).toMatchObject({ width: 500, height: 400 });
});
