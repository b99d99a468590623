import { describe, expect, test } from 'vitest';
import { ENGINE, eventually, expectNear, isGap, isMarker, openTab } from './support/index.js';
import { routeBlankImages } from '../support/images.js';

const tab = openTab(new URL('choreography-pages.tsx', import.meta.url), {
  route: routeBlankImages,
});

/** The marker is there by layout and on the screen, and no gap shows. */
const expectMarkerAt = (x, y) =>
  eventually(async () => {
    const box = await tab.box('#marker');
    const pixels = await tab.pixels();
    const seen = pixels.where(isMarker);
    for (const left of [box.x, seen.left]) expectNear(left, x);
    for (const top of [box.y, seen.top]) expectNear(top, y);
    expect(pixels.where(isGap).count).toBe(0);
  });

const STAGES = [
  ['after hydration', {}],
  // Firefox has no view timelines, so there the scroll waits for script.
  ...(ENGINE === 'firefox' ? [] : [['before hydration', { wait: true }]]),
];

describe.each(STAGES)('%s', (_, query) => {
  test('a pinned story has its height, and plays its keyframes, pan and zoom with no gap', async () => {
    await tab.open('Pinned', {}, query);
    expect((await tab.box('#after')).y).toBe(1700);
    for (const [scrolled, x, y] of [
      [100, 100, 300],
      [450, 150, 250],
      [1200, 300, 300],
      [1300, 300, 200],
    ]) {
      await tab.scrollTo(scrolled);
      await expectMarkerAt(x, y);
    }
  });

  test('what has faded out takes no clicks, each time', async () => {
    await tab.open('Fading', {}, query);
    for (const [scrolled, shows] of [
      [0, false],
      [300, true],
      [450, false],
      [600, true],
      [900, false],
      [250, true],
    ]) {
      await tab.scrollTo(scrolled);
      await eventually(async () => {
        const hits = await tab.run(() =>
          [50, 250].map((x) => document.elementFromPoint(x, 100).localName === 'button'),
        );
        expect(hits, `at ${scrolled}`).toEqual([shows, shows]);
      });
    }
  });

  test('an element moves by its depth and keyframes', async () => {
    await tab.open('Element', {}, query);
    for (const distance of [-200, 120]) {
      await tab.scrollTo(520 + distance);
      await expectMarkerAt(320 + distance, 280 - 0.75 * distance);
    }
  });

  test('a <picture> fills a grid cell and a cover layer at any scroll and sway', async () => {
    await tab.open('Media', {}, query);
    for (const scrolled of [80, 350, 600, 780]) {
      await tab.scrollTo(scrolled);
      await tab.moveMouse(410, Math.max(610 - scrolled, 5));
      await eventually(async () => {
        const pixels = await tab.pixels();
        expect(pixels.where((_red, _green, blue) => blue > 200).count).toBeGreaterThan(30_000);
        expect(pixels.where(isGap).count).toBe(0);
      });
    }
  });

  test('breakpoints give each screen its boxes, depth and keyframes', async () => {
    await tab.open('Responsive', {}, query);
    await tab.scrollTo(100);
    await expectMarkerAt(100, 150);
    await tab.resize(600, 600);
    await expectMarkerAt(120, 120);
    await tab.resize(510, 600);
    await expectMarkerAt(20, 100);
    expect((await tab.box('#scene')).height).toBe(400);
  });
});

test.each([
  'generated art',
  'shapes that overlap',
  'photos',
  'a mirrored photo',
  'SVG files and a photo',
])('a zoomed ring of %s shows no seam, and no line along the edge of the scene', async (ring) => {
  await tab.open('Zoomed', { ring });
  // Dark, so that tiles that overlap show as well as tiles that part.
  // Chromium leaves a trace beside a flipped tile. A seam is three times that.
  const isOff = (red, _green, blue) => red > 20 || blue > 0x88 + 12;
  for (const scrolled of [130, 370, 610, 1000]) {
    await tab.scrollTo(scrolled);
    await eventually(async () => {
      const { count } = (await tab.pixels()).where(isOff, {
        x: 0,
        y: 485,
        width: 800,
        height: 15,
      });
      expect(count, `at ${scrolled}`).toBe(0);
    });
  }
});

test('a page that starts paused is at rest, and a stored pause is no mismatch', async () => {
  await tab.open('Element', { config: { defaultPaused: true } }, { wait: true });
  await tab.scrollTo(400);
  await expectMarkerAt(0, 400);
  await tab.run(() => (localStorage.setItem('motion', '{"version":1,"paused":false}'), 0));
  await tab.open('Element', { config: { defaultPaused: true, persist: 'motion' } });
  await tab.scrollTo(400);
  await expectMarkerAt(200, 370);
});

test.each([{}, { origin: 'center' }])(
  'a strip of text %j has its height from the server, and no hairline as it drifts',
  async (props) => {
    for (const query of [{ wait: true }, {}, {}, {}]) {
      await tab.open('Strip', props, query);
      expect((await tab.box('#scene')).height).toBe(60);
      for (let look = 0; look < 3; look++) {
        expect(
          (await tab.pixels()).where(isGap, { x: 0, y: 30, width: 800, height: 25 }).count,
        ).toBe(0);
      }
    }
  },
);

test.each([
  { rotate: -3 },
  { scale: 1.13 },
  { rotate: -3, scale: 1.13 },
  { rotate: -3, drift: 0, repeat: 'x' },
])('copies of a ribbon under %j meet with no hairline', async (props) => {
  await tab.open('Ribbon', props);
  for (let look = 0; look < 3; look++) {
    const middle = { x: 50, y: 90, width: 700, height: 20 };
    expect((await tab.pixels()).where(isGap, middle).count).toBe(0);
  }
});

test.each([
  { zoom: 1.13 },
  { zoom: 1.37, drift: -20 },
  { rotate: 3 },
  { zoom: 1.13, mirror: true },
  { zoom: 1.13, count: 60 },
])('translucent SVG tiles under %j meet with no gap and no overlap', async (props) => {
  await tab.open('Veil', props);
  const middle = { x: 20, y: 90, width: 760, height: 20 };
  const isUneven = (red) => Math.abs(red - 0x77) > 8;
  await eventually(async () => expect((await tab.pixels()).where(isUneven, middle).count).toBe(0));
});

test('what overhangs a copy of a turned marquee covers its neighbour as it is', async () => {
  await tab.open('Avatars');
  const pixels = await tab.pixels();
  expect(pixels.where(isMarker).count).toBeGreaterThan(0);
  expect(
    pixels.where((_, green, blue) => green > 200 && blue > 200, {
      x: 0,
      y: 0,
      width: 800,
      height: 200,
    }).count,
  ).toBe(0);
});
