import { screen } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { frames } from '../../../test/browser/support/index.js';
import { alert, choose, openEditor, type } from './support.js';

const button = (name) => screen.getByRole('button', { name });

/** Presses a key on a control, and gives how far from it the focus is then, in pixels. */
async function focusAfter(control, keys = '{Enter}') {
  control.focus();
  const from = control.getBoundingClientRect();
  await userEvent.keyboard(keys);
  await frames(3);
  const { activeElement } = document;
  expect(activeElement.matches('.pg :not(:disabled)'), control.ariaLabel).toBe(true);
  const to = activeElement.getBoundingClientRect();
  return Math.max(to.top - from.bottom, from.top - to.bottom, 0);
}

test('the focus lands nearby when its control is removed or disabled', async () => {
  await openEditor('Nothing');
  await choose('Add layer', 'Hills');
  await type('Depth value', '0.3');
  for (const name of [
    'Reset depth',
    'Duplicate',
    'Send backward',
    'Bring forward',
    'Add a stop to opacity',
    'Remove opacity stop 2',
    'Remove',
    'Remove',
  ]) {
    expect(await focusAfter(button(name)), name).toBeLessThan(80);
  }
  while (!button('Undo').disabled) expect(await focusAfter(button('Undo'))).toBeLessThan(80);

  await choose('Add layer', 'Hills');
  await focusAfter(screen.getByRole('slider', { name: 'Height' }), '{Control>}z{/Control}');
});

test('Escape dismisses a message from anywhere, and its button is near the start', async () => {
  await openEditor('Nothing');
  await type('Sway value', 'lots');
  expect(alert()).toMatch(/^Sway takes/);
  await userEvent.keyboard('{Escape}');
  expect(alert()).toBeUndefined();

  await type('Sway value', 'lots');
  button('Copy JSX').focus();
  await userEvent.tab();
  expect(document.activeElement).toBe(button('Dismiss'));
  expect(await focusAfter(button('Dismiss'))).toBeLessThan(80);
});

test('Alt with an arrow never leaves the editor', async () => {
  await openEditor('Nothing');
  const heard = [];
  const hear = ({ key }) => heard.push(key);
  addEventListener('keydown', hear);
  onTestFinished(() => removeEventListener('keydown', hear));
  for (const control of [
    screen.getByRole('application', { name: 'Picture' }),
    button('Copy JSX'),
  ]) {
    control.focus();
    await userEvent.keyboard('{Alt>}{ArrowRight}{/Alt}');
  }
  expect(heard).toEqual(['Alt', 'Alt']);
});
