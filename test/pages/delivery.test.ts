import { expect, test } from 'vitest';
import { routeBlankImages } from '../support/images.js';
import { frames, siteInChromium } from './support/tabs.js';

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
