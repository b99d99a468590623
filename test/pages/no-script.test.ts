import { expect, test } from 'vitest';
import { swatch } from '../support/images.js';
import { frames, pixelsOf, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('fixtures/no-script.tsx', import.meta.url));

async function open(name, props?) {
  const page = await chromium.newTab({ javaScriptEnabled: false });
  await page.goto(chromium.site.url(name, props));
  return page;
}

const openWithout = (chunk, name, props = {}) =>
  chromium.open(name, props, { before: (tab) => tab.route(chunk, (route) => route.abort()) });

const pictured = { src: swatch('#0f0'), depth: 0.4 };

const isWhole = (page, selector) =>
  page.$eval(selector, (line) => {
    const { x, y, width, height } = line.getBoundingClientRect();
    return [y + 2, y + height - 2].every(
      (at) => document.elementFromPoint(x + width / 2, at) === line,
    );
  });

async function wheelText(page, distance) {
  const { x, y } = await page.locator('p').first().boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.wheel(0, distance);
}

test.each([
  ['a layer', {}],
  ['a layer with depth', { layer: { depth: 0.4 } }],
  ['a layer with a box', { layer: { height: '60%' } }],
  ['a layer that would slide', { layer: { y: [0, -600] } }],
  ['a layer with a picture', { layer: pictured }],
  ['a layer with a picture and no align', { layer: { ...pictured, align: null } }],
  ['a layer beside a plain child', { plainChild: true }],
  ['a chapter', { scene: { scroll: 'pin' }, layer: { opacity: [1, 0] } }],
])('with no script, the wheel shows all of the tall text in %s', async (_, props) => {
  const page = await open('Text', props);
  expect([await isWhole(page, 'p'), await isWhole(page, 'p:last-child')]).toEqual([true, false]);
  await wheelText(page, 300);
  await expect.poll(() => isWhole(page, 'p:last-child')).toBe(true);
});

test('with no script, text that fits stays centred, keeps its depth and leaves the wheel to the page', async () => {
  const page = await open('Text', { lines: 2, layer: { depth: 0.4, y: [0, 300] } });
  expect((await page.locator('p').first().boundingBox()).y).toBeCloseTo(100);
  await wheelText(page, 100);
  await expect.poll(async () => (await page.locator('#scene').boundingBox()).y).toBe(-100);
  expect((await page.locator('p').first().boundingBox()).y).toBeCloseTo(40);
});

test('with no script, a picture is behind all of its text, and shows no edge', async () => {
  const page = await open('Text', { scene: { scroll: 'cover' }, layer: pictured });
  await wheelText(page, 300);
  await expect.poll(() => isWhole(page, 'p:last-child')).toBe(true);
  const pixels = await pixelsOf(page, { x: 0, y: 0, width: 10, height: 300 });
  expect([pixels.at(5, 1), pixels.at(5, 298)]).toEqual(Array(2).fill([0, 255, 0]));
});

test('with no script, a picture behind text that fits leaves the wheel to the page', async () => {
  const layer = { ...pictured, style: { padding: 20 } };
  const page = await open('Text', { lines: 2, scene: { scroll: 'cover' }, layer });
  await wheelText(page, 100);
  await expect.poll(async () => (await page.locator('#scene').boundingBox()).y).toBe(-100);
});

test('with no script, text that overflows the box of its picture is whole', async () => {
  const page = await open('Text', { lines: 2, layer: { ...pictured, width: 30, height: 30 } });
  expect([await isWhole(page, 'p'), await isWhole(page, 'p:last-child')]).toEqual([true, true]);
});

test.each([
  ['keeps the room for its own shift', { layer: { ...pictured, y: -40 } }, [0, 255, 0]],
  [
    'stays hidden',
    { scene: { scroll: 'page' }, layer: { ...pictured, hidden: true } },
    [0, 0, 255],
  ],
])('with no script, a picture that has text %s', async (_, props, color) => {
  const page = await open('Text', { lines: 1, ...props });
  expect((await pixelsOf(page, { x: 0, y: 298, width: 10, height: 1 })).at(5, 0)).toEqual(color);
});

test('with no script, a label moves with its painting', async () => {
  const page = await open('Painting');
  const [picture, label] = [
    await page.locator('img').boundingBox(),
    await page.locator('p').boundingBox(),
  ];
  expect(label.y - (picture.y + picture.height / 2)).toBeCloseTo(0, 0);
});

test('with no script, depth does not push text out of a scene at the top of the page', async () => {
  const layer = { depth: 0.8, align: 'bottom' };
  const page = await open('Text', { lines: 1, scene: { scroll: 'cover' }, layer });
  expect(await isWhole(page, 'p')).toBe(true);
});

test('with no script, lettering that is hidden from readers keeps its crop', async () => {
  const page = await open('Text', { layer: { 'aria-hidden': true } });
  expect((await page.locator('p').first().boundingBox()).y).toBe(-150);
});

test('with no script, an entrance in a layer is at rest', async () => {
  const page = await open('Entrance');
  const look = (element) => [
    getComputedStyle(element).opacity,
    element.getBoundingClientRect().bottom,
  ];
  expect(await page.$eval('#entrance', look)).toEqual(['1', 300]);
});

test('with no script, everything can be read in a wrapper that freezes its timelines', async () => {
  const page = await open('Frozen');
  const looks = await page.$$eval('p', (lines) =>
    lines.map((line) => {
      line.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = line.getBoundingClientRect();
      const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === line;
      return isOnTop && getComputedStyle(line.closest('.rps-layer,.rps-parallax')).opacity;
    }),
  );
  expect(looks).toEqual(Array(5).fill('1'));
});

test('with no script, art still plays its keyframes', async () => {
  const page = await open('Text', { lines: 1, art: { id: 'art', opacity: [1, 0] } });
  await page.evaluate(() => scrollTo(0, 150));
  const opacity = () => page.$eval('#art', (layer) => +getComputedStyle(layer).opacity);
  await expect.poll(opacity).toBeCloseTo(0.5);
});

test('a chunk that fails for one scene leaves the text of another to script', async () => {
  const page = await openWithout(/\/assets\/pointer/, 'TwoScenes');
  await page.locator('#swaying[data-rps-still=always]').waitFor();
  await page.evaluate(() => scrollTo(0, 100));
  await frames(page);
  await wheelText(page, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test.each([
  [/\/assets\/for-/, {}],
  [/\/assets\/tall-content/, {}],
  [/\/assets\/tall-content/, { scene: { pointer: true }, layer: pictured }],
])('tall text can be scrolled when %s fails to load', async (chunk, props) => {
  const page = await openWithout(chunk, 'Text', props);
  await expect.poll(() => isWhole(page, 'p')).toBe(true);
  await wheelText(page, 300);
  await expect.poll(() => isWhole(page, 'p:last-child')).toBe(true);
  const pixels = await pixelsOf(page, { x: 0, y: 298, width: 10, height: 1 });
  expect(pixels.at(5, 0)).toEqual(props.layer ? [0, 255, 0] : [0, 0, 255]);
});
