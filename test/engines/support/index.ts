import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { serve } from '../../pages/support/site.js';
import * as chromium from './chromium.js';
import * as firefox from './firefox.js';
import * as webkit from './webkit.js';

/** `npm run test:engines` runs in each engine in turn. */
export const ENGINE = process.env.ENGINE ?? 'chromium';
export const VIEW = { width: 800, height: 600 };

/** Retries until the assertions hold: the screen can be some frames behind the page. */
export const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 100 });

export function expectNear(actual, expected, tolerance = 1) {
  expect(Math.abs(actual - expected), `${actual} is not ${expected}`).toBeLessThanOrEqual(
    tolerance,
  );
}

function readPixels({ width, height, data }) {
  const at = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  /** The number and the bounds of the pixels that match, within an area. */
  function where(matches, area = { x: 0, y: 0, width, height }) {
    const found = { count: 0, left: Infinity, top: Infinity, right: 0, bottom: 0 };
    const right = Math.floor(Math.min(area.x + area.width, width));
    const bottom = Math.floor(Math.min(area.y + area.height, height));
    for (let y = Math.ceil(Math.max(area.y, 0)); y < bottom; y++) {
      for (let x = Math.ceil(Math.max(area.x, 0)); x < right; x++) {
        const start = (y * width + x) * 4;
        if (!matches(data[start], data[start + 1], data[start + 2])) continue;
        found.count++;
        found.left = Math.min(found.left, x);
        found.top = Math.min(found.top, y);
        found.right = Math.max(found.right, x + 1);
        found.bottom = y + 1;
      }
    }
    return found;
  }
  return { width, height, data, at, where };
}

/** Test scenes are red behind blue art, with a green marker, so the red of any gap shows. */
export const isGap = (red, green) => red - green > 12;
export const isMarker = (red, green, blue) => green > 128 && red < 128 && blue < 128;
export const isArt = (red, green, blue) => blue > 128 && red < 128 && green < 128;

/** Serves a fixture's pages, and drives one tab of the engine for all the tests of a file. */
export function openTab(fixture, options?) {
  let engine;
  const run = (script, ...args) => engine.evaluate(`(${script})(...${JSON.stringify(args)})`);
  const frames = (count = 3) => run((total) => probe.frames(total), count);

  const tab = {
    site: undefined,
    run,
    frames,
    async open(name, props = {}, query = {}) {
      await tab.resize(VIEW.width, VIEW.height);
      await engine.goto(tab.site.url(name, props, query));
      await eventually(() => frames(5));
    },
    async resize(width, height) {
      const isSized = async () =>
        expect(
          await run(
            (query) => matchMedia(query).matches,
            `(width:${width}px) and (height:${height}px)`,
          ),
        ).toBe(true);
      await engine.resize(width, height);
      await eventually(isSized);
    },
    async scrollTo(top, selector?) {
      await run(
        (y, target) =>
          (target ? probe.find(target) : window).scrollTo({ top: y, behavior: 'instant' }),
        top,
        selector,
      );
      await frames();
    },
    box: (selector) => run((target) => probe.box(target), selector),
    pixels: async () => readPixels(await engine.capture()),
    back: () => run(() => void setTimeout(() => history.back())),
    moveMouse: (x, y) => engine.moveMouse(x, y),
    click: (x, y) => engine.click(x, y),
    wheel: (x, y, distance) => engine.wheel(x, y, distance),
  };

  beforeAll(async () => {
    tab.site = await serve(fixture, options);
    engine = await { chromium, firefox, webkit }[ENGINE].launch();
  });
  afterEach(async ({ task }) => {
    if (process.env.SCREENSHOTS && task.result.state === 'fail') {
      const file = `${process.env.SCREENSHOTS}/${ENGINE} ${task.name.replace(/\W+/g, ' ')}.png`;
      writeFileSync(file, PNG.sync.write(await engine.capture()));
    }
    expect(await run(() => window.probe?.messages ?? [])).toEqual([]);
  });
  afterAll(async () => {
    await engine?.close();
    tab.site?.close();
  });
  return tab;
}
