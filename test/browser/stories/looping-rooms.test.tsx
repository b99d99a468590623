import { composeStories } from '@storybook/react-vite';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import * as stories from '../../../stories/examples/looping-rooms/LoopingRooms.stories.js';
import { hurry } from '../support/hurry.js';
import { placeOf, recordConsole, ringDistance, show } from '../support/index.js';
import {
  artIn,
  asPhone,
  atRest,
  centreOf,
  flick,
  inView,
  layers,
  periodOf,
  record,
  scene,
  touch,
} from './play.js';

const { LoopingRooms } = composeStories(stories);
const NAMES = ['The Cloister', 'The Library', 'The Lantern Bridge', 'The Glasshouse'];
const EDGES = [0, 1248, 2496, 3360, 4608];
const PERIOD = EDGES.at(-1);

const read = () => ({
  player: centreOf(screen.getByAltText('You')).x,
  // A ring looks the same a whole period further on.
  level: ringDistance(artIn(layers()[3]).x, 0, PERIOD),
  name: screen.getByRole('status').textContent,
});

async function walk(key, isEnough) {
  await userEvent.keyboard(`{${key}>}`);
  const readings = await record(read, isEnough);
  await userEvent.keyboard(`{/${key}}`);
  return readings;
}

function roomUnder({ player, level }) {
  const position = (((player - level) % PERIOD) + PERIOD) % PERIOD;
  return NAMES[EDGES.findLastIndex((edge) => edge <= position + 0.01)];
}

test('rooms of 26 × 15 blocks, and one of 18, lie at natural size in a 1280 × 720 view', async () => {
  const messages = recordConsole();
  await show(<LoopingRooms />);
  expect(scene().getBoundingClientRect()).toMatchObject({ width: 1280, height: 720 });
  const rooms = [...layers()[3].querySelectorAll('img')].slice(0, 4);
  expect(rooms.map(placeOf)).toEqual(
    [26, 26, 18, 26].map((blocks, at) => ({ x: EDGES[at], y: 0, width: blocks * 48, height: 720 })),
  );
  expect(rooms.map((room) => room.naturalWidth)).toEqual([1248, 1248, 864, 1248]);
  expect(read().name).toBe(NAMES[0]);
  expect(messages).toEqual([]);
});

test('the level scrolls only within 200 px of an edge, and the layers behind it more slowly', async () => {
  hurry();
  await show(<LoopingRooms />);
  const right = await walk('ArrowRight', ({ level }) => level < -100);
  for (const { player, level } of right) {
    if (level) expect(player).toBeCloseTo(1080, 1);
    else expect(player).toBeLessThan(1080.1);
  }
  const { level } = await atRest(read);
  [0, 0.15, 0.4].forEach((rate, at) => {
    const layer = layers()[at];
    const period = at ? periodOf(layer) : 1280;
    expect(ringDistance(artIn(layer).x, level * rate, period)).toBeCloseTo(0, 0);
  });

  const left = await walk('ArrowLeft', (now) => now.level > level + 0.01);
  expect(left.at(-1).player).toBeCloseTo(200, 1);
  for (const { player } of left) expect(player).toBeGreaterThan(199.9);
});

test('the last room leads to the first and back, and the name is of the room underfoot', async () => {
  hurry();
  await show(<LoopingRooms />);
  const entries = [];
  await walk('ArrowRight', (now) => {
    if (now.name !== entries.at(-1)?.name) entries.push(now);
    return entries.length > NAMES.length;
  });
  expect(entries.map(({ name }) => name)).toEqual([...NAMES, NAMES[0]]);
  expect(entries.map(roomUnder)).toEqual([...NAMES, NAMES[0]]);

  const back = await walk('ArrowLeft', ({ name }) => name !== NAMES[0]);
  expect(back.at(-1).name).toBe(NAMES[3]);
  expect(roomUnder(back.at(-1))).toBe(NAMES[3]);
});

test('on a phone the view is scaled to fit, and a finger on either half walks', async () => {
  hurry();
  await asPhone();
  await show(<LoopingRooms />);
  const scale = 375 / 1280;
  expect(scene().getBoundingClientRect().width).toBeCloseTo(375, 1);

  await touch({ x: 60, y: 700 });
  await expect.poll(() => read().name).toBe(NAMES[3]);
  await touch();
  expect((await atRest(read)).player).toBeCloseTo(200 * scale, 1);

  await touch({ x: 300, y: 700 });
  await expect.poll(() => read().player).toBeCloseTo(1080 * scale, 1);
  await touch();
});

test('the name, the view and the hint fit as a phone turns, and in a short pane', async () => {
  await asPhone();
  await show(<LoopingRooms />);
  const parts = [screen.getByRole('status'), scene(), screen.getByText(/^Hold either side/)];
  for (const [width, height] of [
    [844, 390],
    [375, 667],
    [1140, 480],
  ]) {
    await inView(width, height);
    await expect
      .poll(() => scene().getBoundingClientRect().width)
      .toBeCloseTo(Math.min(width, ((height - 78) * 16) / 9), 0);
    const [name, view, hint] = parts.map((part) => part.getBoundingClientRect());
    const downwards = [
      0,
      name.top,
      name.bottom,
      view.top,
      view.bottom,
      hint.top,
      hint.bottom,
      height,
    ];
    expect(downwards).toEqual(downwards.toSorted((a, b) => a - b));
    expect(view.left + view.width / 2).toBeCloseTo(width / 2, 0);
    expect(document.documentElement.scrollWidth).toBe(width);
  }
});

test('the quickest press of a key takes a step', async () => {
  await show(<LoopingRooms />);
  const before = read().player;
  flick('ArrowRight');
  await expect.poll(() => read().player - before).toBeGreaterThan(20);
  await atRest(read);
});
