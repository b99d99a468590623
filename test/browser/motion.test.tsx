import { Profiler } from 'react';
import { Layer, ParallaxScene, useScene } from 'react-parallax-scene';
import { describe, expect, test, vi } from 'vitest';
import { KeepAwake, Page } from './support/drivers.js';
import {
  artOf,
  byId,
  countFrameRequests,
  frames,
  moveMouse,
  ringDistance,
  scrollTo,
  settle,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const tiles = [300, 500, 200, 400].map((width) => swatch('#00f', width, 100));
const PERIOD = 1400;

function Strip({ children = null, drift = -100, ...props }) {
  return (
    <Page>
      <ParallaxScene data-testid="scene" height={300} {...props}>
        <Layer data-testid="ring" tiles={tiles} height={100} drift={drift} depth={0.5} />
        {children}
      </ParallaxScene>
    </Page>
  );
}

/** Where the next frame draws the ring, and that frame's time. Observers run after frame callbacks. */
const sample = () =>
  new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      setTimeout(resolve, 0, { x: artOf('ring').x, time: document.timeline.currentTime / 1000 });
    });
    observer.observe(document.body);
  });

async function measureSpeed() {
  // On a busy machine, the next few frames can be dated before the change that was just made.
  const now = performance.now() / 1000;
  let start = await sample();
  while (start.time < now) start = await sample();
  await frames(12);
  const end = await sample();
  return ringDistance(end.x, start.x, PERIOD) / (end.time - start.time);
}

/** Makes a change, and expects the ring to have gone no further than its speed allows. */
async function expectNoJump(change, speed = 100) {
  const start = await sample();
  await change();
  await frames(2);
  const end = await sample();
  const allowed = speed * (performance.now() / 1000 - start.time) + 0.5;
  expect(Math.abs(ringDistance(end.x, start.x, PERIOD))).toBeLessThanOrEqual(allowed);
}

describe.each([
  ['the compositor', null],
  ['the frame loop', <KeepAwake key="awake" />],
])('steady motion by %s', (driver, awake) => {
  test.each([
    [-100, 0, -100],
    [60, 0, 60],
    [0, 80, -40],
    [30, -40, 50],
  ])('drift %s and velocity %s move a layer at %s px/s', async (drift, velocity, speed) => {
    await show(
      <Strip drift={drift} velocity={velocity}>
        {awake}
      </Strip>,
    );
    expect(byId('ring').getAnimations({ subtree: true }).length).toBe(awake ? 0 : 1);
    expect(await measureSpeed()).toBeCloseTo(speed, 0);
  });

  test('nothing jumps at a change of speed or direction, a re-render or a pause', async () => {
    const { rerender } = await show(<Strip>{awake}</Strip>);
    await expect.poll(() => artOf('ring').x).toBeLessThan(-60);
    for (const props of [{}, { drift: 20 }, { velocity: 50, drift: 0 }, { paused: true }, {}]) {
      await expectNoJump(() => rerender(<Strip {...props}>{awake}</Strip>));
    }
  });

  test('a pause freezes the scene, and time does not pass in it', async () => {
    const { rerender } = await show(<Strip>{awake}</Strip>);
    rerender(<Strip paused>{awake}</Strip>);
    await frames(2);
    const { x } = artOf('ring');
    expect(await countFrameRequests(() => frames(40))).toBe(0);
    expect(artOf('ring').x).toBe(x);
    await expectNoJump(() => rerender(<Strip>{awake}</Strip>));
    expect(await measureSpeed()).toBeCloseTo(-100, 0);
  });

  test('off screen it stops and asks for no frames', async () => {
    await show(<Strip>{awake}</Strip>);
    await scrollTo(2000);
    await untilAsleep();
    const { x } = artOf('ring');
    expect(await countFrameRequests(() => frames(40))).toBe(0);
    expect(artOf('ring').x).toBe(x);
    await expectNoJump(() => scrollTo(0));
    await expect.poll(measureSpeed).toBeCloseTo(-100, 0);
  });

  test('in a hidden tab it stops, and goes on from there on return', async () => {
    const state = vi.spyOn(document, 'visibilityState', 'get');
    const setTab = (value) => {
      state.mockReturnValue(value);
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await show(<Strip>{awake}</Strip>);
    setTab('hidden');
    await frames(2);
    const { x } = artOf('ring');
    expect(await countFrameRequests(() => frames(40))).toBe(0);
    expect(artOf('ring').x).toBe(x);
    await expectNoJump(() => setTab('visible'));
    expect(await measureSpeed()).toBeCloseTo(-100, 0);
  });

  test(`React does not render because something moved, by ${driver}`, async () => {
    const onRender = vi.fn();
    await show(
      <Profiler id="scene" onRender={onRender}>
        <Strip drift={-3000} velocity={200} pointer>
          {awake}
        </Strip>
      </Profiler>,
    );
    await settle();
    onRender.mockClear();
    for (const step of [1, 2, 3]) {
      await moveMouse(step * 300, 100);
      await scrollTo(step * 40);
      await frames(10);
    }
    expect(onRender).not.toHaveBeenCalled();
  });
});

test('the compositor and the frame loop agree on the position, through hand-overs', async () => {
  let camera;
  function ReadCamera() {
    ({ camera } = useScene());
    return null;
  }
  const strip = (awake) => (
    <Strip drift={0} velocity={400}>
      <ReadCamera />
      {awake && <KeepAwake />}
    </Strip>
  );
  const { rerender } = await show(strip(false));
  const start = await sample();
  for (const awake of [true, false, true, false]) {
    rerender(strip(awake));
    await frames(8);
    const { x, time } = await sample();
    expect(Math.abs(ringDistance(x, start.x - 200 * (time - start.time), PERIOD))).toBeLessThan(
      0.5,
    );
  }
  rerender(
    <Strip drift={0} velocity={400} paused>
      <ReadCamera />
    </Strip>,
  );
  await frames(2);
  expect(ringDistance(artOf('ring').x, -0.5 * camera.x, PERIOD)).toBeCloseTo(0, 1);
});

test('steady drift and a scene at rest ask for no frames', async () => {
  const { rerender } = await show(<Strip pointer />);
  await untilAsleep();
  expect(await countFrameRequests()).toBe(0);
  expect(await measureSpeed()).toBeCloseTo(-100, 0);
  rerender(<Strip drift={0} />);
  expect(await countFrameRequests()).toBe(0);
});

test('scenes share one frame loop', async () => {
  await show(
    [1, 2].map((key) => (
      <ParallaxScene key={key} height={100}>
        <KeepAwake />
      </ParallaxScene>
    )),
  );
  expect(await countFrameRequests(() => frames(10))).toBe(10);
});

test('a frame callback gets scene time, under reduced motion too', async () => {
  const calls = [];
  await show(
    <Strip reducedMotion="always">
      <KeepAwake onFrame={(frame) => calls.push(frame)} />
    </Strip>,
  );
  await frames(5);
  const [before, last] = calls.slice(-2);
  expect(last.delta).toBeGreaterThan(0);
  expect(last.time - before.time).toBeCloseTo(last.delta, 9);
  expect(artOf('ring').x).toBe(0);
});

test('a layer that does not repeat glides to its overscan and stops', async () => {
  await show(
    <ParallaxScene height={300} velocity={{ x: 900, y: -200 }}>
      <Layer data-testid="back" src={tiles[0]} overscan={1.2} />
      <Layer data-testid="headline">Stays</Layer>
    </ParallaxScene>,
  );
  await expect.poll(() => artOf('back').x).toBeCloseTo(-128);
  await expect.poll(() => artOf('back').y).toBeCloseTo(30);
  expect(artOf('headline')).toMatchObject({ x: 0, y: 0 });
});

test("a resize keeps a ring's phase", async () => {
  const scene = (height, paused) => (
    <ParallaxScene height={height} paused={paused}>
      <Layer data-testid="ring" tiles={tiles} drift={-900} />
    </ParallaxScene>
  );
  const { rerender } = await show(scene(100, false));
  rerender(scene(100, true));
  await settle();
  const { x } = artOf('ring');
  expect(x).toBeLessThan(0);
  rerender(scene(250, true));
  await settle();
  expect(artOf('ring').x).toBeCloseTo(x * 2.5, 1);
});
