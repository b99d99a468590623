import { composeStories } from '@storybook/react-vite';
import { screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { cdp, userEvent } from 'vitest/browser';
import * as stories from '../../../stories/examples/space-flight/SpaceFlight.stories.js';
import { recordConsole, ringDistance, show } from '../support/index.js';
import {
  asPhone,
  atRest,
  centreOf,
  forSeconds,
  layers,
  record,
  tap,
  touch,
  trackOf,
} from './play.js';

const { SpaceFlight } = composeStories(stories);
const SPEED = 260;
const PLANES = [
  { rate: 0.06, tile: 1900 },
  { rate: 0.12, tile: 830 },
  { rate: 0.25, tile: 1130 },
  { rate: 0.4, tile: 2000 },
  { rate: 1, tile: 1490 },
];

/** Pins two marks to each plane, and returns a reader of where the plane is and how it is turned. */
function markPlanes() {
  const marks = PLANES.map((_, index) =>
    [0, 1000].map((left) => {
      const mark = trackOf(layers()[index]).appendChild(document.createElement('i'));
      mark.style.cssText = `position:absolute;top:0;left:${left}px`;
      return mark;
    }),
  );
  return () => ({
    planes: marks.map((pair) => {
      const [from, to] = pair.map(centreOf);
      return { ...from, angle: Math.atan2(to.y - from.y, to.x - from.x) };
    }),
  });
}

const turn = ({ x, y }, angle) => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});

/** Each plane's turn in rad/s, and its speed on the screen in px/s with whole tiles taken out. */
async function motion(read) {
  const readings = await record(read, forSeconds(0.6));
  const [first, last] = [readings[0], readings.at(-1)];
  const seconds = last.time - first.time;
  return PLANES.map(({ tile }, index) => {
    const [from, to] = [first.planes[index], last.planes[index]];
    const step = turn({ x: to.x - from.x, y: to.y - from.y }, -to.angle);
    const unwrapped = { x: ringDistance(step.x, 0, tile), y: ringDistance(step.y, 0, tile) };
    const { x, y } = turn(unwrapped, to.angle);
    const spin = ringDistance(to.angle, from.angle, 2 * Math.PI) / seconds;
    return { spin, x: x / seconds, y: y / seconds };
  });
}

const spinning = (rate) => PLANES.map(() => ({ spin: expect.closeTo(rate, 1) }));
const streamingDown = PLANES.map(({ rate }) => ({
  spin: expect.closeTo(0, 3),
  x: expect.closeTo(0, 0),
  y: expect.closeTo(rate * SPEED, 0),
}));

function expectShipAtCentre() {
  const ship = screen.getByRole('img', { name: 'Your ship' });
  expect(centreOf(ship)).toEqual({ x: innerWidth / 2, y: innerHeight / 2 });
  expect(ship.getBoundingClientRect().width).toBe(120);
}

// Without a GPU, five turning planes are slow to draw in a large view.
beforeEach(asPhone);

test('arrow keys turn the view at 1 rad/s, and the ship flies up the screen at any heading', async () => {
  const messages = recordConsole();
  await show(<SpaceFlight />);
  const read = markPlanes();
  await expect.poll(() => motion(read)).toEqual(streamingDown);

  await userEvent.keyboard('{ArrowRight>}');
  await expect.poll(() => motion(read)).toMatchObject(spinning(-1));
  expectShipAtCentre();
  await userEvent.keyboard('{/ArrowRight}');
  await expect.poll(() => motion(read)).toEqual(streamingDown);

  await userEvent.keyboard('{ArrowLeft>}');
  await expect.poll(() => motion(read)).toMatchObject(spinning(1));
  await userEvent.keyboard('{/ArrowLeft}');
  expectShipAtCentre();
  expect(messages).toEqual([]);
});

test.each([
  ['left', -20, 1],
  ['right', 20, -1],
])('a finger on the %s half turns that way until it lifts', async (_, fromCentre, spin) => {
  await show(<SpaceFlight />);
  const read = markPlanes();
  await touch({ x: innerWidth / 2 + fromCentre, y: 100 });
  await expect.poll(() => motion(read)).toMatchObject(spinning(spin));
  await touch();
  await expect.poll(() => motion(read)).toEqual(streamingDown);
});

test('a tap on Pause stops the flight and does not turn the ship', async () => {
  await show(<SpaceFlight />);
  const read = markPlanes();
  await tap(screen.getByRole('button', { name: 'Pause' }));
  const { planes } = await atRest(read);
  expect(planes.map(({ angle }) => angle)).toEqual(PLANES.map(() => 0));
});

test('the first hold after Play turns the ship', async () => {
  await show(<SpaceFlight />);
  const read = markPlanes();
  await userEvent.click(screen.getByRole('button', { name: 'Pause' }));
  await userEvent.click(screen.getByRole('button', { name: 'Play' }));

  // A mouse, as its press takes the focus from the button.
  const frame = window.frameElement.getBoundingClientRect();
  const press = { x: frame.x + 300, y: frame.y + 300, button: 'left', clickCount: 1 } as const;
  await cdp().send('Input.dispatchMouseEvent', { type: 'mousePressed', ...press });
  try {
    await expect.poll(() => motion(read)).toMatchObject(spinning(-1));
  } finally {
    await cdp().send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...press });
  }
});
