import { onTestFinished, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { COPY, LAYER, SCENE } from '../../support/markup.js';
import { movingArt } from '../../support/moving-art.js';
import { frames, placeOf, sizeWindow } from '../support/index.js';

export const scene = () => document.querySelector(SCENE);
export const layers = () => [...document.querySelectorAll(LAYER)];
export const trackOf = (layer) => layer.querySelector(movingArt());
export const periodOf = (layer) => placeOf(layer.querySelector(COPY)).width;

export { shiftOfArt as artIn } from '../../support/moving-art.js';

export function centreOf(element) {
  const { x, y, width, height } = placeOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Reads once a frame, with the frame's time in seconds, until the readings are enough. */
export async function record(read, isEnough) {
  const readings = [];
  do {
    await frames();
    readings.push({ ...read(), time: Number(document.timeline.currentTime) / 1000 });
  } while (!isEnough(readings.at(-1), readings[0]));
  return readings;
}

export const forSeconds = (seconds) => (last, first) => last.time - first.time >= seconds;

/** Waits until a reading is the same some frames apart, and returns it. */
export async function atRest(read) {
  await vi.waitUntil(
    async () => {
      const readings = await record(() => ({ value: JSON.stringify(read()) }), forSeconds(0.2));
      return readings.every(({ value }) => value === readings[0].value);
    },
    { timeout: 20_000 },
  );
  return read();
}

/** Gives the rest of this one test a viewport of its own. */
export async function inView(width, height) {
  onTestFinished(await sizeWindow(width, height));
}

export const asPhone = () => inView(375, 812);

/** Presses and lets go of a key between two frames, as a quick finger can. */
export function flick(key, target: EventTarget = document.body) {
  for (const type of ['keydown', 'keyup']) {
    target.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, cancelable: true }));
  }
}

/** Puts real fingers on the screen, at points of the test's viewport. With none, lifts them. */
export function touch(...points) {
  const frame = window.frameElement.getBoundingClientRect();
  return cdp().send('Input.dispatchTouchEvent', {
    type: points.length ? 'touchStart' : 'touchEnd',
    touchPoints: points.map(({ x, y }, id) => ({ x: frame.x + x, y: frame.y + y, id })),
  });
}

export async function tap(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  await touch({ x: x + width / 2, y: y + height / 2 });
  await touch();
}
