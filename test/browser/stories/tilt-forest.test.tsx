import { composeStories } from '@storybook/react-vite';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import * as stories from '../../../stories/examples/tilt-forest/TiltForest.stories.js';
import { placeOf, recordConsole, ringDistance, show } from '../support/index.js';
import { artIn, atRest, layers, periodOf, record, touch } from './play.js';

const { TiltForest } = composeStories(stories);
const X_RATES = [1, 2, 3, 4];
const Y_RATES = [-0.9, 0.7, 0.5, 0.3];
const Y_OVERSCANS = [1.09, 1.07, 1.05, 1.03];

const places = () => layers().map(artIn);
const pad = () => screen.getByRole('application', { name: /Tilt pad/ });
const near = (values) => values.map((value) => expect.closeTo(value, 0));

/** Holds a finger on the pad, as far down as across, until the backdrop has moved. Then measures. */
async function nudge(sign) {
  const before = await atRest(places);
  const { x, y, width, height } = pad().getBoundingClientRect();
  await touch({ x: x + width / 2 + sign * 4, y: y + height / 2 + sign * 4 });
  await record(
    () => places()[0],
    (backdrop) => Math.abs(backdrop.x - before[0].x) > 24,
  );
  await touch();
  return (await atRest(places)).map(({ x, y }, index) => ({
    x: index ? ringDistance(x, before[index].x, periodOf(layers()[index])) : x - before[0].x,
    y: y - before[index].y,
  }));
}

function expectRates(moves, sign) {
  const across = -moves[0].x;
  expect(Math.sign(across)).toBe(sign);
  expect(moves.map(({ x }) => x)).toEqual(near(X_RATES.map((rate) => -rate * across)));
  expect(moves.map(({ y }) => y)).toEqual(near(Y_RATES.map((rate) => (-rate * across) / 4)));
}

test('a backdrop with overscan lies behind three rings with whole empty screens', async () => {
  const messages = recordConsole();
  await show(<TiltForest />);
  const [backdrop, ...rings] = layers();
  expect(backdrop.querySelectorAll('img')).toHaveLength(1);
  expect(rings).toHaveLength(3);
  for (const ring of rings) {
    const tiles = [...ring.querySelectorAll('img')].map(placeOf);
    const gaps = tiles.slice(1).map(({ x }, at) => x - tiles[at].x - tiles[at].width);
    expect(Math.max(...gaps)).toBeCloseTo(innerWidth, 0);
  }
  expect(messages).toEqual([]);
});

test('tilt steers four times as strongly across as down, and each layer at its own rates', async () => {
  await show(<TiltForest />);
  expectRates(await nudge(1), 1);
});

test('each layer stops at its own edge, and moves again as soon as the tilt turns back', async () => {
  await show(<TiltForest />);
  const edges = near([
    -innerWidth * 0.1,
    ...Y_OVERSCANS.map((scale, at) => (-Math.sign(Y_RATES[at]) * innerHeight * (scale - 1)) / 2),
  ]);
  const stopped = () => [places()[0].x, ...places().map(({ y }) => y)];
  await userEvent.keyboard('{ArrowRight>}{ArrowDown>}');
  await expect.poll(stopped).toEqual(edges);

  const grass = () => places()[3].x;
  const atEdge = grass();
  await expect
    .poll(() => Math.abs(ringDistance(grass(), atEdge, periodOf(layers()[3]))))
    .toBeGreaterThan(500);
  await userEvent.keyboard('{/ArrowRight}{/ArrowDown}');
  expect(await atRest(stopped)).toEqual(edges);

  const backdrop = placeOf(layers()[0].querySelector('img'));
  expect(backdrop.x + backdrop.width).toBeGreaterThanOrEqual(innerWidth - 0.01);
  expect(backdrop.y).toBeLessThanOrEqual(0.01);
  expectRates(await nudge(-1), -1);
});
