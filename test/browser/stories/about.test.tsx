import { composeStories } from '@storybook/react-vite';
import { screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import * as strip from '../../../stories/examples/endless-strip/EndlessStrip.stories.js';
import * as hero from '../../../stories/examples/hero/Hero.stories.js';
import * as rooms from '../../../stories/examples/looping-rooms/LoopingRooms.stories.js';
import * as space from '../../../stories/examples/space-flight/SpaceFlight.stories.js';
import * as forest from '../../../stories/examples/tilt-forest/TiltForest.stories.js';
import * as webgl from '../../../stories/webgl/WebGL.stories.js';
import { recordConsole, show } from '../support/index.js';
import { artIn, asPhone, centreOf, inView, layers } from './play.js';

const EXAMPLES = Object.assign(
  {},
  ...[strip, hero, rooms, space, forest].map((file) => composeStories(file)),
);
const { BothRenderers, ...inWebGL } = composeStories(webgl);

test.each(Object.keys(EXAMPLES))(
  '%s shows its keys, and what reduced motion does',
  async (name) => {
    const Example = EXAMPLES[name];
    await inView(900, 400);
    await show(<Example />);
    expect(screen.getByText('Keys:').checkVisibility()).toBe(true);
    expect(screen.getByText('Under reduced motion:').checkVisibility()).toBe(true);
  },
);

test('while motion is reduced the card says so, folded or not', async () => {
  await asPhone();
  await show(<EXAMPLES.EndlessStrip />);
  expect(screen.getByText('Keys:').checkVisibility()).toBe(false);
  expect(screen.queryByText(/Reduced motion is on/)).toBeNull();

  onTestFinished(() => commands.emulateMedia({ reducedMotion: null }));
  await commands.emulateMedia({ reducedMotion: 'reduce' });
  await expect
    .poll(() => screen.queryByText(/Reduced motion is on. It holds still/)?.checkVisibility())
    .toBe(true);
});

test('an example takes the keys from the page around it, with no click', async () => {
  await asPhone();
  const sidebar = parent.document.body.appendChild(parent.document.createElement('button'));
  onTestFinished(() => sidebar.remove());
  sidebar.focus();
  expect(document.hasFocus()).toBe(false);

  await show(<EXAMPLES.LoopingRooms />);
  expect(document.hasFocus()).toBe(true);
  const player = () => centreOf(screen.getByAltText('You')).x;
  const before = player();
  await userEvent.keyboard('{ArrowRight}');
  await expect.poll(player).toBeGreaterThan(before);
});

function withoutWebGL() {
  recordConsole();
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
}

test.each(Object.keys(inWebGL))('without WebGL, %s says so', async (name) => {
  const Example = inWebGL[name];
  withoutWebGL();
  await show(<Example />);
  await expect.poll(() => screen.queryByText(/^This needs WebGL/)).not.toBeNull();
});

test('without WebGL, the DOM half of Both renderers still moves', async () => {
  withoutWebGL();
  await asPhone();
  await show(<BothRenderers />);
  await expect.poll(() => screen.queryByText(/^This needs WebGL/)).not.toBeNull();
  const forestX = () => artIn(layers().at(-1)).x;
  const before = forestX();
  await expect.poll(() => Math.abs(forestX() - before)).toBeGreaterThan(4);
});
