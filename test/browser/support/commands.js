import { resolve } from 'node:path';
import { sessionOf } from '../../support/screenshot.js';

const heldImages = new Map();

/** Where the test's frame lies on the page. A locator would take several round trips to say. */
const cornerOf = (page, { show = false } = {}) =>
  page.evaluate((isShown) => {
    const frame = document.querySelector('[data-vitest="true"]');
    if (isShown) frame.style.opacity = '';
    const { x, y } = frame.getBoundingClientRect();
    return { x, y };
  }, show);

/** Run in Node on a test's behalf, for what a page cannot do to itself. */
export const commands = {
  /** A PNG of a rectangle of the test's viewport, as base64. */
  async capture({ page }, { x, y, width, height }) {
    const [frame, session] = await Promise.all([cornerOf(page, { show: true }), sessionOf(page)]);
    const clip = { x: frame.x + x, y: frame.y + y, width, height, scale: 1 };
    return (await session.send('Page.captureScreenshot', { clip, optimizeForSpeed: true })).data;
  },
  /** Gives a URL for an SVG data URL, which is not answered until `releaseImage`. */
  async holdImage({ page }, src) {
    const url = `/held-${heldImages.size}.svg`;
    const released = new Promise((release) => heldImages.set(url, release));
    const body = decodeURIComponent(src.slice(src.indexOf(',') + 1));
    await page.route(`**${url}`, (route) =>
      released.then(() => route.fulfill({ contentType: 'image/svg+xml', body })),
    );
    return url;
  },
  releaseImage: (_, url) => heldImages.get(url)(),
  async moveMouse({ page }, x, y) {
    const frame = await cornerOf(page);
    await page.mouse.move(frame.x + x, frame.y + y);
  },
  async pressMouse({ page }, down) {
    await (down ? page.mouse.down() : page.mouse.up());
  },
  /** The type errors of some modules, as an app would get them. */
  async typeErrors(_, modules) {
    const { createProgram, typeErrors } = await import('../../support/type-check.ts');
    const texts = new Map(modules.map((code, index) => [resolve(`module-${index}.tsx`), code]));
    return typeErrors(createProgram([], texts), [...texts.keys()]);
  },
  async emulateMedia({ page }, media) {
    await page.emulateMedia(media);
  },
};
