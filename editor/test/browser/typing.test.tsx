import { screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { placeOf } from '../../../test/browser/support/index.js';
import {
  alert,
  choose,
  copyJsx,
  drag,
  drop,
  field,
  fill,
  flip,
  imageFile,
  inPreview,
  openEditor,
  pick,
  press,
  previewLayers,
  previewScene,
  rows,
  select,
  slide,
  startFrom,
  type,
} from './support.js';

async function openWith(kind) {
  await openEditor('Nothing');
  await choose('Add layer', kind);
}

test.each([
  ['a click in the picture', () => drag([640, 712])],
  ['a click on the Scene tab', () => press('Scene', 'tab')],
  ['an import that ends', async () => drop([await imageFile('ball.png')])],
])('a typed value counts after %s', async (_, leave) => {
  await openEditor('Mountain dusk');
  await select('Mountains');
  await fill('Depth value', '0.6');
  await leave();
  await expect.poll(rows).toContain('Mountains 0.60');
});

test('a drag keeps what was just typed, and each is a step of undo', async () => {
  await openWith('Hills');
  await fill('Depth value', '0.65');
  await drag([640, 700], [640, 600]);
  expect(await copyJsx()).toMatch(/<Hills depth=\{0.65\} bottom="1[34][.\d]*%" \/>/);
  await press('Undo');
  expect(await copyJsx()).toContain('<Hills depth={0.65} />');
});

test('values are taken with their units, and one that is refused says why', async () => {
  await openWith('Hills');
  await choose('Add keyframes', 'Rotate');
  await type('Rotate stop 1', '45deg');
  await type('Rotate stop 2', '0,25 turn');
  await type('Opacity value', '50%');
  await type('Colour value', '0d9488');
  const code = await copyJsx();
  expect(code).toContain('<Hills rotate={[45, 90]} opacity={0.5} color="#0d9488" />');
  for (const [name, text, message] of [
    [
      'Height value',
      '−20',
      'Height takes a length above 0, such as 40% or 300px, so “−20” was not used.',
    ],
    ['Opacity value', '50', 'Opacity takes a number from 0 to 1, so “50” was not used.'],
    ['Colour value', 'tael', 'Colour takes a CSS value such as #0d9488, so “tael” was not used.'],
  ]) {
    await type(name, text);
    expect(alert()).toBe(message);
  }
  expect(await copyJsx()).toBe(code);
});

test('a length keeps the unit that was typed, and an ambiguous comma is refused', async () => {
  await openWith('Hills');
  await type('Height value', '36px');
  expect(await copyJsx()).toContain('height={36}');
  await type('Height value', '50%');
  await fill('Height value', '300px');
  await userEvent.keyboard('{ArrowUp}');
  await type('Height value', '1,200px');
  expect([alert(), await copyJsx()]).toEqual([
    expect.stringMatching(/was not used/),
    expect.stringContaining('height={301}'),
  ]);
});

test('only the Text field shows a headline’s words', async () => {
  await openWith('Headline');
  expect(screen.getAllByDisplayValue(/Your headline/)).toEqual([field('Text')]);
});

test('Drift makes a headline repeat, with a space between its copies', async () => {
  await openWith('Headline');
  await type('Text', 'Go');
  const repeat = screen.getByRole('combobox', { name: 'Repeat' });
  for (const option of ['X', 'Off']) await userEvent.selectOptions(repeat, option);
  slide('Drift x', -40);
  await expect.poll(() => inPreview('h1').length).toBeGreaterThan(2);
  const [first, second] = inPreview('h1')
    .map((heading) => {
      const range = new Range();
      range.selectNodeContents(heading);
      return range.getBoundingClientRect();
    })
    .sort((a, b) => a.left - b.left);
  expect(second.left - first.right).toBeGreaterThan(30);
  await userEvent.selectOptions(repeat, 'Off');
  expect(field('Drift x value').value).toBe('0');
});

test('shuffling redraws a complete scene', async () => {
  await openEditor('Desert dunes');
  const before = previewScene().innerHTML;
  await press('Shuffle all seeds');
  expect(previewScene().innerHTML).not.toBe(before);
});

test('Time and Dark mode come and go with the Brand', async () => {
  await openEditor('Brand glow');
  await pick('Dark mode', 'Night');
  await type('Brand value', '');
  expect(screen.queryByRole('radiogroup', { name: /Time|Dark/ })).toBeNull();
  expect(await copyJsx()).not.toMatch(/palette/i);
});

describe('for phones only', () => {
  const shown = () => previewLayers().map((layer) => placeOf(layer).width > 0);

  async function editPhones() {
    await openWith('Hills');
    await press('Phone', 'radio');
    await flip('Edit for phones only');
  }

  test('hiding, adding and the list are about the phone, and the order cannot change', async () => {
    await editPhones();
    slide('Depth', 0.2);
    await press('Hide');
    await choose('Add layer', 'Forest');
    await expect.poll(shown).toEqual([false, true]);
    expect(rows()).toEqual(['Forest 0.30', 'Hills 0.20']);
    expect(screen.getByRole('button', { name: 'Send backward' }).disabled).toBe(true);
    await press('Desktop', 'radio');
    await expect.poll(shown).toEqual([true, false]);
    expect(rows()).toEqual(['Forest 0.30', 'Hills 0.50']);
  });

  test('a value that the phone has for itself is the one that its field shows and changes', async () => {
    await editPhones();
    slide('Depth', 0.2);
    await flip('Edit for phones only');
    expect(field('Depth value').value).toBe('0.2');
    await type('Depth value', '0.1');
    expect(await copyJsx()).toContain(
      "<Hills breakpoints={{ '(max-width: 640px)': { depth: 0.1 } }} />",
    );
  });

  test('the switch is off in the next scene', async () => {
    await editPhones();
    await startFrom('Ocean day');
    expect(screen.getByRole('switch', { name: 'Edit for phones only' }).checked).toBe(false);
  });
});
