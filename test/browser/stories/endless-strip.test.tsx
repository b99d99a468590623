import { composeStories } from '@storybook/react-vite';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import * as stories from '../../../stories/examples/endless-strip/EndlessStrip.stories.js';
import { placeOf, recordConsole, ringDistance, settle, show } from '../support/index.js';
import {
  artIn,
  atRest,
  centreOf,
  forSeconds,
  inView,
  layers,
  record,
  tap,
  trackOf,
} from './play.js';

const { EndlessStrip } = composeStories(stories);
const PERIOD = 1400;
const street = () => layers()[2];
const streetX = () => artIn(street()).x;

/** The street's speed, added up frame by frame so that a wrap does not count. */
async function streetSpeed() {
  const readings = await record(() => ({ x: streetX() }), forSeconds(1));
  const steps = readings.slice(1).map(({ x }, at) => ringDistance(x, readings[at].x, PERIOD));
  return steps.reduce((sum, step) => sum + step) / (readings.at(-1).time - readings[0].time);
}

test('tiles of 300, 500, 200 and 400 px lie edge to edge and come round every 56 s', async () => {
  const messages = recordConsole();
  const { rerender } = await show(<EndlessStrip />);
  const tiles = [...street().querySelectorAll('img')].slice(0, 5).map(placeOf);
  expect(tiles.map(({ width }) => width)).toEqual(
    [300, 500, 200, 400, 300].map((width) => expect.closeTo(width, 1)),
  );
  expect(tiles.map(({ x }) => Math.round(x - tiles[0].x))).toEqual([0, 300, 800, 1000, PERIOD]);

  // At 56 times the speed, a whole round takes 1 s.
  for (const [speed, seconds] of [
    [25, 1],
    [1400, 1],
  ]) {
    rerender(<EndlessStrip speed={speed} />);
    await settle();
    await expect.poll(() => trackOf(street()).getAnimations()).toHaveLength(1);
    const [start, ...later] = await record(() => ({ x: streetX() }), forSeconds(seconds));
    for (const { x, time } of later) {
      expect(ringDistance(x, start.x - speed * (time - start.time), PERIOD)).toBeCloseTo(0, 1);
    }
  }
  expect(messages).toEqual([]);
});

test('the controls set speed and direction, and the boat stays in place', async () => {
  const { rerender } = await show(<EndlessStrip />);
  const boat = centreOf(screen.getByRole('img', { name: /sailing right/ }));
  expect(boat.x).toBeCloseTo(innerWidth / 2, 0);
  await expect.poll(streetSpeed).toBeCloseTo(-25, 0);

  rerender(<EndlessStrip speed={100} direction="left" />);
  await expect.poll(streetSpeed).toBeCloseTo(100, 0);
  expect(centreOf(screen.getByRole('img', { name: /sailing left/ }))).toEqual(boat);
});

test('a key pauses it, new settings leave it where it is, and a tap sets it off again', async () => {
  const { rerender } = await show(<EndlessStrip />);
  await userEvent.tab();
  await userEvent.keyboard(' ');
  const paused = await atRest(streetX);
  rerender(<EndlessStrip speed={50} direction="left" />);
  await settle();
  expect(streetX()).toBe(paused);

  await tap(screen.getByRole('button', { name: 'Play' }));
  await expect.poll(streetSpeed).toBeCloseTo(50, 0);
});

test('in a short pane the roofs and the boat are whole', async () => {
  await inView(900, 320);
  await show(<EndlessStrip />);
  const tiles = [...street().querySelectorAll('img')].map(placeOf);
  expect(tiles.length).toBeGreaterThan(3);
  for (const { y, height } of [...tiles, placeOf(screen.getByRole('img', { name: /sailing/ }))]) {
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(320);
  }
});
