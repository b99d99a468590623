import { beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { SCENES } from '../support/scenery.js';
import { screenshot } from '../support/screenshot.js';
import { eventually, openTab, VIEW } from './support/index.js';

const tab = openTab(new URL('pages.tsx', import.meta.url));
const BLOCK = 8;

let reference;
beforeAll(async () => {
  reference = await launchChromium();
  return () => reference.close();
});

/** The largest difference in the mean of a channel over a block, which forgives antialiasing. */
function largestDifference(a, b) {
  const sums = new Map();
  for (let index = 0; index < a.data.length; index++) {
    const x = Math.floor(index / 4) % a.width;
    const y = Math.floor(index / 4 / a.width);
    const block = (Math.floor(y / BLOCK) * a.width + Math.floor(x / BLOCK)) * 4 + (index % 4);
    sums.set(block, (sums.get(block) ?? 0) + a.data[index] - b.data[index]);
  }
  return Math.max(...[...sums.values()].map(Math.abs)) / BLOCK ** 2;
}

test.for([
  ...SCENES.map(([name]) => ({ name })),
  { name: 'PaperCut', brand: '#fd0' },
  { name: 'DesertDunes', brand: 'grey' },
])('%j, hydrated, looks as the server’s HTML does in Chromium', async (props) => {
  const page = await reference.newPage({ viewport: VIEW });
  await page.goto(tab.site.url('Scenery', props, { wait: true }));
  const expected = await screenshot(page);
  await page.close();

  await tab.open('Scenery', props);
  await eventually(async () =>
    expect(largestDifference(await tab.pixels(), expected)).toBeLessThan(24),
  );
});
