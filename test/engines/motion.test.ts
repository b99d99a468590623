import { expect, test } from 'vitest';
import { Ring } from './pages.js';
import { eventually, expectNear, isArt, isGap, isMarker, openTab } from './support/index.js';

const tab = openTab(new URL('pages.tsx', import.meta.url));

const untilDrawn = () =>
  eventually(async () => expect((await tab.pixels()).where(isArt).count).toBe(800 * 400));

/** Not retried: a seam that shows in one frame is a seam. */
async function expectNoSeam(when) {
  await tab.frames(4);
  expect((await tab.pixels()).where(isGap), when).toMatchObject({ count: 0 });
}

test.for(Ring.kinds)('%s: no gap or seam, wherever the camera is', async (kind) => {
  await tab.open('Ring', { kind });
  await untilDrawn();
  await expectNoSeam('at rest');
  for (const place of [0.5, 133.3, -977.75, 1e9 + 0.4]) {
    await tab.run((at) => camera.moveTo({ x: at, y: at / 3 }), place);
    await expectNoSeam(`at ${place}`);
  }
  await tab.run(() => camera.setVelocity({ x: 137, y: 59 }));
  for (let look = 0; look < 3; look++) await expectNoSeam('on the move');
});

test('a plane covers the scene at every heading', async () => {
  await tab.open('Ring', { kind: 'a plane' });
  await untilDrawn();
  for (const heading of [30, 90, 205]) {
    await tab.run((degrees) => camera.setHeading(degrees), heading);
    await expectNoSeam(`at ${heading}°`);
  }
});

test.for(['one image', 'tiles', 'a plane'])('%s: drawn before hydration', async (kind) => {
  await tab.open('Ring', { kind }, { wait: true });
  await untilDrawn();
  await expectNoSeam('before hydration');
});

test('drift runs at its speed with no frame callback, and a pause holds it where it is', async () => {
  await tab.open('Drift', { drift: 20 });
  const markerLeft = async () => (await tab.pixels()).where(isMarker).left;
  await eventually(async () => expect(await markerLeft()).toBe(100));
  await tab.run(() => setPaused(false));
  await eventually(async () => expect(await markerLeft()).toBeGreaterThan(105));

  const { speed, requests } = await tab.run(async () => {
    const sample = () => [probe.box('#scene .rps-track:has(.rps-copy)').x, document.timeline.currentTime];
    await probe.frames(1);
    const [from, start] = sample();
    const request = window.requestAnimationFrame;
    let total = 0;
    window.requestAnimationFrame = (callback) => (total++, request(callback));
    for (let frame = 0; frame < 40; frame++) await new Promise(request);
    const [to, end] = sample();
    return { speed: ((to - from) / (end - start)) * 1000, requests: total };
  });
  expectNear(speed, 20);
  expect(requests).toBe(0);

  const moved = await markerLeft();
  await tab.run(() => setPaused(true));
  await tab.frames(20);
  const held = await markerLeft();
  expect(held).toBeGreaterThanOrEqual(moved);
  await tab.frames(20);
  expect(await markerLeft()).toBe(held);
});

test('the pointer sways a layer by rate × sway, and shows no gap at the corners', async () => {
  await tab.open('Scroll', { pointer: true, sway: 40 });
  const { width } = await tab.box('#scene');
  for (const [x, y] of [
    [2, 2],
    [760, 398],
    [600, 100],
  ]) {
    await tab.moveMouse(x, y);
    await eventually(async () => {
      const pixels = await tab.pixels();
      const { left, top } = pixels.where(isMarker);
      expectNear(left, 100 - 20 * ((x / width) * 2 - 1));
      expectNear(top, 200 - 20 * (y / 200 - 1));
      expect(pixels.where(isGap).count).toBe(0);
    });
  }
});
