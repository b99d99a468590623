import { expect, test } from 'vitest';
import { routeBlankImages } from '../support/images.js';
import { frames, pixelsOf, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('../engines/choreography-pages.tsx', import.meta.url), {
  route: routeBlankImages,
});
const htmlOf = async (name) => (await fetch(chromium.site.url(name))).text();

test.each([
  [600, ['narrow%20one.svg']],
  [800, ['extra.svg', 'wide.svg']],
])('a screen %s px wide downloads %j', async (width, files) => {
  const fetched = [];
  const page = await chromium.open(
    'Responsive',
    {},
    {
      viewport: { width, height: 600 },
      before: (tab) => tab.on('request', (request) => fetched.push(request.url().split('/').pop())),
    },
  );
  await frames(page, 20);
  expect(fetched.filter((name) => name.endsWith('.svg')).toSorted()).toEqual(files);
  expect(page.messages).toEqual([]);
});

test('the style sheet is sent once, and hydration adds none and renders no child twice', async () => {
  const count = (text) => text.split('.rps-copy{position').length - 1;
  expect(count(await htmlOf('Several'))).toBe(1);
  const page = await chromium.open('Several');
  await frames(page, 10);
  expect(count(await page.content())).toBe(1);
  expect(await page.evaluate(() => window.renders)).toBe(3);
});

test('a browser with no overflow: clip, cascade layers or container units gets a still, clipped picture', async () => {
  const page = await chromium.open('Several', {}, { query: { wait: true } });
  const html = (await htmlOf('Several'))
    .replace(/<script.*/s, '')
    .replace(/:clip|@layer|cq[wh]|view-timeline|animation-timeline/g, '$&x');
  await page.setContent(html);
  const { at } = await pixelsOf(page);
  expect([at(400, 20), at(120, 70), at(400, 175)]).toEqual([
    [0, 0, 255],
    [0, 255, 0],
    [255, 255, 255],
  ]);
  expect(at(790, 125)[0]).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(800);
});
