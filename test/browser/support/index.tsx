import { render } from '@testing-library/react';
import { onTestFinished, vi } from 'vitest';
import { commands, page } from 'vitest/browser';
import { movingArt } from '../../support/moving-art.js';

const requestFrame = window.requestAnimationFrame.bind(window);

export async function frames(count = 1) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
}

/** Long enough for observers to report and for React to commit what follows from them. */
export const settle = () => frames(5);

/** Waits for what is drawn before the next paint, with no frame going by. */
export async function untilDrawn() {
  for (let turn = 0; turn < 8; turn++) await Promise.resolve();
}

/** Resizes the window, and gives the function that puts it back. */
export function sizeWindow(width, height) {
  const { innerWidth, innerHeight } = window;
  return page.viewport(width, height).then(() => () => page.viewport(innerWidth, innerHeight));
}

/**
 * With no GPU, painting a moving scene takes a whole core. A clear frame is laid out, animated and
 * clicked as usual, but not painted. `pixelsOf` shows it, until the next render or scroll.
 */
export function stopPainting() {
  (window.frameElement as HTMLElement).style.opacity = '0';
}

/** Renders, and waits until the images have loaded and the scene is measured and visible. */
export async function show(ui, options?) {
  stopPainting();
  const view = render(ui, options);
  await settle();
  // A lazy copy that a ring takes away before it has loaded never settles.
  const images = () => [...view.container.querySelectorAll('img')];
  while (!images().every((image) => image.complete)) await frames();
  await Promise.allSettled(images().map((image) => image.decode()));
  await settle();
  return view;
}

export async function scrollTo(top, scroller: Window | Element = window) {
  stopPainting();
  scroller.scrollTo({ top, behavior: 'instant' });
  await frames(3);
}

/** An element's box relative to its scene. */
export function placeOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const scene = element.parentElement.closest('.rps-scene').getBoundingClientRect();
  // A box that is scaled by a depth and back again is off by a float's last digit.
  const [x, y, across, down] = [left - scene.left, top - scene.top, width, height].map(
    (length) => Math.round(length * 1000) / 1000 + 0,
  );
  return { x, y, width: across, height: down };
}

export const byId = (id) => document.querySelector(`[data-testid="${id}"]`);

/** Where a layer's art is, relative to its scene. The room that a picture has past its box is left out. */
export function artOf(id) {
  const art = byId(id).querySelector(movingArt());
  const { x, y, ...size } = placeOf(art);
  const { left, top } = getComputedStyle(art);
  return { x: x - parseFloat(left), y: y - parseFloat(top), ...size };
}

export { svgImage, swatch } from '../../support/images.js';
export { ringDistance } from '../../support/ring-distance.js';

/** What is on the screen where an element is: `at(x, y)` gives `[r, g, b]`. */
export async function pixelsOf(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const x = Math.ceil(Math.max(left, 0));
  const y = Math.ceil(Math.max(top, 0));
  const width = Math.floor(Math.min(right, document.documentElement.clientWidth)) - x;
  const height = Math.floor(Math.min(bottom, document.documentElement.clientHeight)) - y;
  const image = new Image();
  image.src = `data:image/png;base64,${await commands.capture({ x, y, width, height })}`;
  await image.decode();
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const at = (column, row) => {
    const start = (Math.floor(row) * width + Math.floor(column)) * 4;
    return [data[start], data[start + 1], data[start + 2]];
  };
  const count = (matches) => {
    let total = 0;
    for (let start = 0; start < data.length; start += 4) {
      if (matches(data[start], data[start + 1], data[start + 2])) total++;
    }
    return total;
  };
  return { width, height, data, at, count };
}

/** Scenes under test have this red behind them, so that any gap shows. */
export const GAP = { background: '#f00' };
export const countGapPixels = async (element) => (await pixelsOf(element)).count((red) => red > 8);

/** Counts the frame callbacks that the page asks for while some frames go by. */
export async function countFrameRequests(during = () => frames(10)) {
  const spy = vi.spyOn(window, 'requestAnimationFrame');
  await during();
  const { length } = spy.mock.calls;
  spy.mockRestore();
  return length;
}

/** Waits until the frame loop sleeps. */
export function untilAsleep() {
  return vi.waitUntil(async () => (await countFrameRequests(() => frames(3))) === 0, {
    timeout: 20_000,
  });
}

export const moveMouse = (x, y) => commands.moveMouse(x, y);

/** Collects the messages of the errors that reach the window, until the test ends. */
export function recordErrors() {
  const messages = [];
  const record = ({ message }) => messages.push(message);
  addEventListener('error', record);
  onTestFinished(() => removeEventListener('error', record));
  return messages;
}

/** Collects the warnings and errors that are logged from now on. */
export function recordConsole() {
  const messages = [];
  for (const level of ['warn', 'error'] as const) {
    vi.spyOn(console, level).mockImplementation((message) => messages.push(String(message)));
  }
  return messages;
}
