import { expect, test } from 'vitest';
import { contrast, luminance } from '../support/contrast.js';
import { SCENES } from '../support/scenery.js';
import { pixelsOf, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('fixtures/scenery.tsx', import.meta.url));

/** The WCAG contrast of the text against the art, but for a `spared` share: a star is no obstacle. */
async function contrastBehindText(page, spared) {
  const { color, box } = await page.evaluate(() => {
    const header = document.querySelector('header');
    const { left, top, right, bottom } = header.getBoundingClientRect();
    const [x, y] = [left, top].map(Math.floor);
    const box = { x, y, width: Math.ceil(right) - x, height: Math.ceil(bottom) - y };
    return { color: getComputedStyle(header).color, box };
  });
  const text = luminance(color.match(/\d+/g).map(Number));
  const { data, width, height } = await pixelsOf(page, box);
  const ratios = new Float32Array(width * height)
    .map((_, index) => contrast(text, luminance(data.subarray(index * 4, index * 4 + 3))))
    .sort();
  return ratios[Math.floor(ratios.length * spared)];
}

// With no script, since scenery.test.ts shows that hydration changes nothing.
test.each([
  [375, 812],
  [1440, 900],
  [3440, 1440],
])('every scene keeps a headline readable at %s px', async (width, height) => {
  const page = await chromium.newTab({ viewport: { width, height }, javaScriptEnabled: false });
  for (const [name] of SCENES) {
    await page.goto(chromium.site.url('Complete', { name }));
    // Snowflakes cover more than stars do.
    const spared = name === 'WinterNight' ? 0.006 : 0.001;
    expect.soft(await contrastBehindText(page, spared), name).toBeGreaterThanOrEqual(4.5);
  }
});
