import { describe, expect, test } from 'vitest';
import { contrast, luminance } from '../support/contrast.js';
import { SCENES } from '../support/scenery.js';
import { hydrate, pixelsOf, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('fixtures/scenery.tsx', import.meta.url));

/** The WCAG contrast of the text against the art, but for a `spared` share: a star is no obstacle. */
async function contrastBehindText(page, spared) {
  const header = page.locator('header');
  const color = await header.evaluate((element) => getComputedStyle(element).color);
  const text = luminance(color.match(/\d+/g).map(Number));
  const { at, width, height } = await pixelsOf(page, await header.boundingBox());
  const ratios = Float32Array.from({ length: width * height }, (_, index) =>
    contrast(text, luminance(at(index % width, Math.floor(index / width)))),
  ).sort();
  return ratios[Math.floor(ratios.length * spared)];
}

describe.each(SCENES)('%s', (name) => {
  test('is whole in the server HTML, fetches nothing, and hydrates with no change', async () => {
    const requests = [];
    const page = await chromium.open(
      'Complete',
      { name, seed: 7 },
      {
        query: { wait: true },
        before: (tab) =>
          tab.on('request', (request) => requests.push(new URL(request.url()).pathname)),
      },
    );
    const before = await pixelsOf(page);
    await hydrate(page);
    const after = await pixelsOf(page);
    const changes = before.data.filter((value, index) => Math.abs(value - after.data[index]) > 24);
    expect(changes.length).toBe(0);
    expect(new Set(new Uint32Array(new Uint8Array(before.data).buffer)).size).toBeGreaterThan(1000);
    expect(page.messages).toEqual([]);
    expect(requests).toEqual(['/Complete', '/client.js']);
  });

  test.each([
    [375, 812],
    [1440, 900],
    [3440, 1440],
  ])('keeps a headline readable at %s px', async (width, height) => {
    const page = await chromium.open('Complete', { name }, { viewport: { width, height } });
    // Snowflakes cover more than stars do.
    const spared = name === 'WinterNight' ? 0.006 : 0.001;
    expect(await contrastBehindText(page, spared)).toBeGreaterThanOrEqual(4.5);
  });
});
