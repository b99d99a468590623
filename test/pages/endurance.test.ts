import { describe, expect, test } from 'vitest';
import { artOf, frames, siteInChromium } from './support/tabs.js';

const fixture = new URL('fixtures/churn.tsx', import.meta.url);
const ALL = ['still', 'ring', 'links', 'clouds'];

/** Keeps count of the observers that watch something, and of the animations that are not cancelled. */
function trackResources() {
  window.live = new Set();
  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    const { observe, unobserve, disconnect } = prototype;
    prototype.observe = function (target, ...options) {
      if (new Error().stack.includes('.js:')) window.live.add(this);
      (this.targets ??= new Set()).add(target);
      return observe.call(this, target, ...options);
    };
    prototype.unobserve = function (target) {
      if (this.targets?.delete(target) && !this.targets.size) window.live.delete(this);
      return unobserve.call(this, target);
    };
    prototype.disconnect = function () {
      window.live.delete(this);
      return disconnect.call(this);
    };
  }
  const { animate } = Element.prototype;
  const { cancel } = Animation.prototype;
  Element.prototype.animate = function (...options) {
    const animation = animate.apply(this, options);
    window.live.add(animation);
    return animation;
  };
  Animation.prototype.cancel = function () {
    window.live.delete(this);
    cancel.call(this);
  };
}

const tracked = { before: (page) => page.addInitScript(trackResources) };

async function show(page, names) {
  await page.evaluate((next) => window.show(next), names);
  await frames(page, 5);
}

async function census(page) {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) {
    await frames(page);
    await session.send('HeapProfiler.collectGarbage');
  }
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const live = await page.evaluate(() => window.live.size);
  return { heap: usedSize, counts: { nodes, listeners: jsEventListeners, live } };
}

describe('in StrictMode', () => {
  const chromium = siteInChromium(fixture);

  test('layers that come, move about and go leave nothing behind', async () => {
    const page = await chromium.open('Churn', { strict: true }, tracked);
    const session = await page.context().newCDPSession(page);
    async function countListeners(expression) {
      const { result } = await session.send('Runtime.evaluate', { expression });
      return (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId }))
        .listeners.length;
    }
    const pageListeners = () =>
      Promise.all(
        ['window', 'document', 'document.documentElement', 'screen.orientation'].map(
          countListeners,
        ),
      );

    await show(page, null);
    const listeners = await pageListeners();
    await show(page, ALL);
    expect(await pageListeners()).not.toEqual(listeners);
    await expect.poll(async () => (await artOf(page)).x).toBeLessThan(-20);
    const live = await page.evaluate(() => window.live.size);
    for (const names of [ALL.toReversed(), ['frames', 'ring'], ['links', 'ring', 'still'], ALL]) {
      const { x } = await artOf(page);
      await show(page, names);
      expect((await artOf(page)).x).toBeLessThan(x);
    }
    expect(await page.evaluate(() => window.live.size)).toBe(live);

    await show(page, null);
    expect(await page.evaluate(() => window.live.size)).toBe(0);
    expect(await pageListeners()).toEqual(listeners);
    expect(page.messages).toEqual([]);
  });
});

describe('in production', () => {
  const chromium = siteInChromium(fixture, { mode: 'production' });

  test('1,000 mounts and unmounts end where they began', { timeout: 400_000 }, async () => {
    const page = await chromium.open('Churn', {}, tracked);
    const churn = (count) =>
      page.evaluate(
        async ([names, rounds]) => {
          for (let round = 0; round < rounds; round++) {
            window.show(round % 2 ? names : [...names, 'frames']);
            // Every tenth scene lives long enough to be seen and to start moving.
            if (round % 10 > 0) await Promise.resolve();
            else for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
            window.show(null);
          }
        },
        [ALL, count],
      );
    await churn(200);
    const before = await census(page);
    await churn(1000);
    const after = await census(page);
    expect(after.counts).toEqual({ ...before.counts, live: 0 });
    expect(after.heap - before.heap).toBeLessThan(500_000);
  });

  test('after 30 days the position is exact and nothing has piled up', async () => {
    const page = await chromium.open(
      'Churn',
      {},
      {
        async before(tab) {
          await tracked.before(tab);
          // A clock that only the test moves.
          await tab.addInitScript(() => {
            window.clock = 1000;
            performance.now = () => window.clock;
            const request = window.requestAnimationFrame;
            window.requestAnimationFrame = (callback) => request(() => callback(window.clock));
          });
        },
      },
    );
    await show(page, ALL);
    const pass = (hours) =>
      page.evaluate(
        async ([names, count]) => {
          for (let hour = 0; hour < count; hour++) {
            window.clock += 3_600_001;
            window.show(hour % 2 ? names : [...names, 'frames']);
            await Promise.resolve();
          }
        },
        [ALL, hours],
      );
    // The first month also warms up the compiler, whose code is on the heap.
    await pass(720);
    const before = await census(page);
    await pass(720);
    const after = await census(page);
    await show(page, [...ALL, 'frames']);
    expect((await artOf(page)).x).toBeCloseTo(-((50 * 1440 * 3600.001) % 5000), 2);
    expect(after.counts).toEqual(before.counts);
    expect(after.heap - before.heap).toBeLessThan(500_000);
  });
});
