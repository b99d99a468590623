import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { Layer, ParallaxScene } from 'react-parallax-scene';
import { TiltPad } from '../../ui/stage/TiltPad.js';
import { hurry } from '../../../test/browser/support/hurry.js';
import { artOf, moveMouse, show, swatch } from '../../../test/browser/support/index.js';

async function showPad() {
  hurry();
  await show(
    <ParallaxScene height={400} tilt sway={40}>
      <Layer data-testid="art" src={swatch('#00f')} />
      <TiltPad />
    </ParallaxScene>,
  );
  return screen.getByRole('application', { name: /Tilt pad/ });
}

const sway = () => [artOf('art').x, artOf('art').y].map((offset) => Math.round(offset) + 0);

/** Repeats an input until the scene answers, as it may begin to listen late. */
const untilSwaying = (input) => expect.poll(() => input().then(sway)).not.toEqual([0, 0]);

test.each([0, 90, 270])('arrow keys tilt fully while held, on a screen at %d°', async (angle) => {
  vi.spyOn(window.screen.orientation, 'angle', 'get').mockReturnValue(angle);
  (await showPad()).focus();
  await untilSwaying(() => userEvent.keyboard('{ArrowRight>}'));
  await expect.poll(sway).toEqual([-40, 0]);
  await userEvent.keyboard('{/ArrowRight}{ArrowUp>}');
  await expect.poll(sway).toEqual([0, 40]);
  await userEvent.keyboard('{/ArrowUp}');
  await expect.poll(sway).toEqual([0, 0]);
});

test('a drag past the rim tilts fully, and letting go levels it', async () => {
  const { left, top, width, height } = (await showPad()).getBoundingClientRect();
  await moveMouse(left + width / 2, top + height / 2);
  await commands.pressMouse(true);
  let x = left + 400;
  await untilSwaying(() => moveMouse(x++, top + height / 2));
  await expect.poll(sway).toEqual([-40, 0]);
  await commands.pressMouse(false);
  await expect.poll(sway).toEqual([0, 0]);
});
