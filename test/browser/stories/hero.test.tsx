import { composeStories } from '@storybook/react-vite';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import * as stories from '../../../stories/examples/hero/Hero.stories.js';
import { moveMouse, pixelsOf, placeOf, recordConsole, scrollTo, show } from '../support/index.js';
import { artIn, atRest, layers, tap } from './play.js';

const { Hero } = composeStories(stories);

test('scrolling moves each layer by its depth, and sinks the headline behind the rocks', async () => {
  const messages = recordConsole();
  await show(<Hero />);
  const lettering = async () =>
    (await pixelsOf(screen.getByRole('heading', { level: 1 }))).count(
      (red, green, blue) => red === 0xff && green === 0xf3 && blue === 0xdc,
    );
  const before = layers().map(placeOf);
  const inTheOpen = await lettering();

  await scrollTo(400);
  const moved = layers().map((layer, index) => Math.round(placeOf(layer).y - before[index].y));
  expect(moved).toEqual([1, 0.9, 0.8, 0.7, 0.45, 0, 0].map((depth) => depth * 400));
  expect(await lettering()).toBeLessThan(inTheOpen * 0.85);
  expect(messages).toEqual([]);
});

test('the pointer sways near layers more than far ones', async () => {
  await show(<Hero />);
  const [sky, , mesas, headline, buttes, cacti] = layers();
  await moveMouse(innerWidth * 0.75, innerHeight / 2);
  await expect
    .poll(() => [sky, mesas, headline, buttes, cacti].map((layer) => artIn(layer).x))
    .toEqual([0, 0.2, 0.3, 0.55, 1].map((rate) => expect.closeTo(-12 * rate, 1)));
});

test('the keyboard reaches the link and pauses the clouds, and a tap sets them off again', async () => {
  await show(<Hero />);
  const clouds = () => artIn(layers()[1]).x;
  await userEvent.tab();
  expect(document.activeElement).toBe(screen.getByRole('link'));
  await userEvent.tab();
  await userEvent.keyboard('{Enter}');
  const paused = await atRest(clouds);

  await tap(screen.getByRole('button', { name: 'Play' }));
  await expect.poll(() => Math.abs(clouds() - paused)).toBeGreaterThan(4);
});
