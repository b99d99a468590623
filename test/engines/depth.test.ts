// No standard says that a transform scales a sticky box's offset, so this holds it in each engine.
import { describe, expect, test } from 'vitest';
import { ENGINE, eventually, expectNear, isGap, isMarker, openTab } from './support/index.js';

const tab = openTab(new URL('depth-pages.tsx', import.meta.url));
const NO_SCRIPT = { wait: true };

const expectMarkerAt = (y) =>
  eventually(async () => {
    expectNear((await tab.box('#marker')).y, y);
    const pixels = await tab.pixels();
    expectNear(pixels.where(isMarker).top, y);
    expect(pixels.where(isGap).count).toBe(0);
  });

/** For each mode, scroll positions and the distance from where depth shifts nothing. */
const MODES = {
  exit: [
    [900, 0],
    [1061, 61],
    [1120, 120],
  ],
  cover: [
    [780, -120],
    [900, 0],
    [1033, 133],
  ],
  enter: [
    [690, -110],
    [800, 0],
    [1000, 0],
  ],
};

describe.each(Object.entries(MODES))('with no script, under "%s"', (scroll, steps) => {
  test.each([0.05, 0.8, -0.3])('a layer at depth %s moves by that share', async (depth) => {
    await tab.open('Depth', { scroll, depth }, NO_SCRIPT);
    for (const [scrolled, distance] of steps) {
      await tab.scrollTo(scrolled);
      await expectMarkerAt(1200 - scrolled + depth * distance);
    }
    await eventually(async () =>
      expect(await tab.run(() => document.getAnimations().length)).toBe(0),
    );
  });

  test('so it does in a scroller', async () => {
    const around = { height: 600, overflowY: 'auto' };
    await tab.open('Depth', { scroll, depth: 0.5, around }, NO_SCRIPT);
    for (const [scrolled, distance] of steps) {
      await tab.scrollTo(scrolled, '#around');
      await expectMarkerAt(1200 - scrolled + 0.5 * distance);
    }
  });

  test('and so does a background', async () => {
    await tab.open('Background', { scroll, depth: 0.3 }, NO_SCRIPT);
    for (const [scrolled, distance] of steps) {
      await tab.scrollTo(scrolled);
      await expectMarkerAt(1180 - scrolled + 0.3 * distance);
    }
  });

  test('in a wrapper with hidden overflow it rests, until script plays it', async () => {
    await tab.open('Depth', { scroll, depth: 0.5, around: { overflowX: 'hidden' } }, NO_SCRIPT);
    const [scrolled, distance] = steps.find(([, from]) => from);
    await tab.scrollTo(scrolled);
    await expectMarkerAt(1200 - scrolled);
    await tab.run(() => hydrate());
    await expectMarkerAt(1200 - scrolled + 0.5 * distance);
  });
});

test('a layer with depth blends with the one behind it', async ({ skip }) => {
  skip(ENGINE === 'webkit', 'WebKitGTK blends nothing that it composites, on a timeline either');
  await tab.open('Blend', {}, NO_SCRIPT);
  await tab.scrollTo(101);
  await eventually(async () => expect((await tab.pixels()).at(400, 150)).toEqual([0, 255, 0]));
});
