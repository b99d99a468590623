import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { movingArt } from '../support/moving-art.js';
import { Ring } from './pages.js';
import { eventually, expectNear, isArt, isGap, isMarker, openTab } from './support/index.js';

function route({ url }, response) {
  const [, width, height] = /^\/blue\.\w+\?(\d+)x(\d+)/.exec(url)?.map(Number) ?? [];
  if (!width) return false;
  if (url.includes('svg')) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><rect width="${width}" height="${height}" fill="#00f"/></svg>`;
    return response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(svg);
  }
  const data = Buffer.alloc(width * height * 4, Buffer.from([0, 0, 255, 255]));
  return response.end(PNG.sync.write({ width, height, data }));
}

const tab = openTab(new URL('pages.tsx', import.meta.url), { route });

const SCENE = { x: 0, y: 0, width: 800, height: 400 };

const untilDrawn = () =>
  eventually(async () =>
    expect((await tab.pixels()).where(isArt, SCENE).count).toBe(SCENE.width * SCENE.height),
  );

/** Not retried: a seam that shows in one frame is a seam. */
async function expectNoGap(when) {
  await tab.frames(3);
  const gap = (await tab.pixels()).where(isGap, SCENE);
  expect(gap, when).toMatchObject({ count: 0 });
}

/** Only SVG files need a pattern. And WebKit can show a large PNG some frames late. */
const formatsOf = (kind) => (kind.includes('pattern') ? ['svg'] : ['png', 'svg']);
const RINGS = Ring.kinds.flatMap((kind) => formatsOf(kind).map((format) => [kind, format]));

test.for(RINGS)('%s, %s: no gap or seam, wherever the camera is', async ([kind, format]) => {
  await tab.open('Ring', { kind, format });
  await untilDrawn();
  await expectNoGap('at rest');
  // Just before the wrap, the far end of the track is at the edge of the view.
  for (const place of [133.5, -977.75, 1e9 + 0.4, -0.03]) {
    await tab.run((at) => camera.moveTo({ x: at, y: at / 3 }), place);
    await expectNoGap(`at ${place}`);
  }
  await tab.run(() => camera.setVelocity({ x: 137, y: 59 }));
  for (let look = 0; look < 2; look++) await expectNoGap('on the move');
});

test.for([
  [[1601, 905], 'center', false],
  [[333, 250], 'center', true],
  [[1437, 199], 'left', false],
  [[97, 777], 'top', true],
])('an SVG file of %j at the %s covers its box to the last pixel', async (given) => {
  const [shape, focus, isBackground] = given;
  await tab.open('Covered', { shape, focus, isBackground });
  await untilDrawn();
  await eventually(() => expectNoGap('at first'));
  await tab.resize(803, 600);
  await eventually(async () => expect((await tab.pixels()).where(isGap).count).toBe(0));
});

test('an SVG file with no shape of its own is not enlarged', async () => {
  await tab.open('Shapeless');
  await tab.frames(20);
  const { top, bottom } = (await tab.pixels()).where(isMarker);
  expectNear(bottom - top, 40);
});

test("the site's transform on an SVG picture wins", async () => {
  await tab.open('Zoomable');
  await untilDrawn();
  await tab.frames(20);
  await tab.run(() => document.body.classList.add('zoomed'));
  expectNear((await tab.box('img')).width, 960);
});

test.each(['one image', 'tiles'])(
  '%s: an SVG file is scaled to its tile before hydration too',
  async (kind) => {
    await tab.open('Ring', { kind, format: 'svg' }, { wait: true });
    await eventually(async () =>
      expect((await tab.pixels()).where(isArt).count).toBeGreaterThan(800 * 400 * 0.99),
    );
  },
);

test('a mirrored SVG file is as tall as its neighbours, and can be replaced', async () => {
  const green = async () => (await tab.pixels()).where(isMarker);
  await tab.open('Fence', {}, { wait: true });
  await eventually(async () => expect(await green()).toMatchObject({ top: 0, bottom: 40 }));
  expect((await green()).count).toBeGreaterThan(800 * 40 * 0.99);
  await tab.open('Fence');
  await eventually(async () =>
    expect(await green()).toMatchObject({ count: 800 * 40, top: 0, bottom: 40 }),
  );
  await tab.run(() => repaint());
  await untilDrawn();
});

test.for([
  { rotate: -3 },
  { scale: 1.13 },
  { rotate: -3, format: 'svg' },
  { scale: 1.03, format: 'svg' },
])('tiles that stand still under %j have no seam', async (props) => {
  await tab.open('Ring', { kind: 'tiles', ...props });
  await eventually(() => expectNoGap('at rest'));
});

test('a plane covers the scene at every heading', async () => {
  await tab.open('Ring', { kind: 'a plane' });
  await untilDrawn();
  for (const heading of [30, 90, 205]) {
    await tab.run((degrees) => camera.setHeading(degrees), heading);
    await expectNoGap(`at ${heading}°`);
  }
});

test.for(['one image', 'tiles', 'a plane'])('%s: drawn before hydration', async (kind) => {
  await tab.open('Ring', { kind }, { wait: true });
  await untilDrawn();
  await expectNoGap('before hydration');
});

test('drift runs at its speed with no frame callback, and a pause holds it where it is', async () => {
  await tab.open('Drift', { drift: 20 });
  const markerLeft = async () => (await tab.pixels()).where(isMarker).left;
  await eventually(async () => expect(await markerLeft()).toBe(100));
  await tab.run(() => setPaused(false));
  await eventually(async () => expect(await markerLeft()).toBeGreaterThan(105));

  const { speed, requests } = await tab.run(async (ring) => {
    const track = probe.find(ring);
    // WebKit's boxes lag behind an animation that its compositor runs, but its styles do not.
    const sample = () => [
      parseFloat(getComputedStyle(track).translate),
      document.timeline.currentTime,
    ];
    await probe.frames(1);
    const [from, start] = sample();
    const request = window.requestAnimationFrame;
    let total = 0;
    window.requestAnimationFrame = (callback) => (total++, request(callback));
    for (let frame = 0; frame < 40; frame++) await new Promise(request);
    const [to, end] = sample();
    return { speed: ((to - from) / (end - start)) * 1000, requests: total };
  }, `${movingArt()}:has(.rps-copy)`);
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
    await eventually(async () => {
      // Again, as the first move may come before the pointer's script has loaded.
      await tab.moveMouse(x, y + 1);
      await tab.moveMouse(x, y);
      const pixels = await tab.pixels();
      const { left, top } = pixels.where(isMarker);
      expectNear(left, 100 - 20 * ((x / width) * 2 - 1));
      expectNear(top, 200 - 20 * (y / 200 - 1));
      expect(pixels.where(isGap).count).toBe(0);
    });
  }
});
