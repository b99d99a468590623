import { PNG } from 'pngjs';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChromium } from '../../../scripts/chromium.js';
import { SCENE } from '../../support/markup.js';
import { movingArt } from '../../support/moving-art.js';
import { screenshot } from '../../support/screenshot.js';
import { serve } from './site.js';

export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** Waits until the page has hydrated and drawn. */
export async function hydrated(page) {
  // Not `waitForFunction` or a locator, for which Playwright loads a large script into each page.
  await page.evaluate(async (scene) => {
    const isReacts = (key) => key.startsWith('__reactFiber');
    while (!Object.keys(document.querySelector(scene)).some(isReacts))
      await new Promise(requestAnimationFrame);
  }, SCENE);
  await frames(page, 5);
}

export async function hydrate(page) {
  await page.evaluate(() => window.hydrate());
  await hydrated(page);
}

/** Where the art of a layer is, relative to its scene. */
export const artOf = (page, layer = 0) =>
  page.evaluate(
    (selector) => {
      const art = document.querySelector(selector).getBoundingClientRect();
      const scene = document.querySelector('#scene').getBoundingClientRect();
      return { x: art.x - scene.x, y: art.y - scene.y };
    },
    movingArt(`#layer${layer}`),
  );

function withLookup({ data, width, height }) {
  const at = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  return { data, width, height, at };
}

export const readPixels = (png) => withLookup(PNG.sync.read(png));

export const pixelsOf = async (page, clip?) => withLookup(await screenshot(page, clip));

/** Serves a fixture to a browser for the tests of one file. A tab lasts for one test. */
export function siteInChromium(fixtureUrl, { args = [], ...options } = {}) {
  const shared = {
    /** An empty tab, which keeps what it logs in `page.messages`. */
    async newTab(context = {}) {
      const page = await shared.browser.newPage({
        viewport: { width: 800, height: 600 },
        ...context,
      });
      onTestFinished(() => page.close());
      page.messages = [];
      page.on(
        'console',
        (message) => /warn|error/.test(message.type()) && page.messages.push(message.text()),
      );
      page.on('pageerror', (error) => page.messages.push(error.message));
      return page;
    },
    async open(name, props, { query = {}, before, ...context } = {}) {
      const page = await shared.newTab(context);
      await before?.(page);
      await page.goto(shared.site.url(name, props, query), {
        waitUntil: query.wait ? 'load' : 'domcontentloaded',
      });
      await (query.wait ? frames(page) : hydrated(page));
      return page;
    },
  };
  beforeAll(async () => {
    [shared.site, shared.browser] = await Promise.all([
      serve(fixtureUrl, options),
      launchChromium(...args),
    ]);
  });
  afterAll(async () => {
    await shared.browser.close();
    shared.site.close();
  });
  return shared;
}
