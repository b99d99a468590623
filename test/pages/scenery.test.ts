import { describe, expect, test } from 'vitest';
import { hydrate, pixelsOf, siteInChromium } from './support/tabs.js';

const chromium = siteInChromium(new URL('fixtures/scenery.tsx', import.meta.url));

function luminance(rgb) {
  const [red, green, blue] = rgb.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast of the text against the art, at the worst thousandth: a star is no obstacle. */
async function contrastBehindText(page) {
  const header = page.locator('header');
  const color = await header.evaluate((element) => getComputedStyle(element).color);
  const text = luminance(color.match(/\d+/g).map(Number)) + 0.05;
  const { at, width, height } = await pixelsOf(page, await header.boundingBox());
  const ratios = Float32Array.from({ length: width * height }, (_, index) => {
    const art = luminance(at(index % width, Math.floor(index / width))) + 0.05;
    return Math.max(text / art, art / text);
  }).sort();
  return ratios[Math.floor(ratios.length / 1000)];
}

describe.each(['MountainDusk', 'MistyForest', 'OceanDay', 'NightCity'])('%s', (name) => {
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
    expect(await contrastBehindText(page)).toBeGreaterThanOrEqual(4.5);
  });
});
