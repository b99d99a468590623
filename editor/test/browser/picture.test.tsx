import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { placeOf } from '../../../test/browser/support/index.js';
import {
  choose,
  copyJsx,
  drag,
  drop,
  imageFile,
  inPreview,
  openEditor,
  openWithImages,
  pick,
  press,
  previewLayers,
  rows,
  select,
  sheetFiles,
  slide,
  type,
} from './support.js';

const selected = () =>
  document.querySelector('[role=row][aria-selected=true] .pg-name')?.textContent;
const boxOf = (index) => Object.values(placeOf(previewLayers()[index])).map(Math.round);
const near = (...values) => values.map((value) => expect.closeTo(value, -0.8));

test('a click selects the nearest layer that has paint there, repeating or not', async () => {
  await openWithImages('sky.png', 'far.png', 'near.png');
  await pick('Repeat', 'X');
  for (const [y, name] of [
    [100, 'sky.png'],
    [450, 'far.png'],
    [650, 'near.png'],
  ]) {
    await drag([400, y]);
    expect(selected()).toBe(name);
  }
  await userEvent.keyboard('{Alt>}');
  await drag([400, 650]);
  await userEvent.keyboard('{/Alt}');
  expect(selected()).toBe('far.png');
});

test('a click finds drawn scenery and text too', async () => {
  await openEditor('Mountain dusk');
  for (const [point, name] of [
    [[640, 20], 'Sky'],
    [[640, 240], '“Into the wild”'],
    [[640, 712], 'Forest'],
  ]) {
    await drag(point);
    expect(selected()).toBe(name);
  }
});

test('an object is dragged and resized on the artboard, each in one step of undo', async () => {
  await openWithImages('sky.png');
  drop([await imageFile('ball.png')]);
  await expect.poll(rows).toHaveLength(2);
  const [x, y, width, height] = boxOf(1);
  const ball = [x + width / 2, y + height * 0.6];
  await drag(ball, [ball[0] - 40, ball[1]], [ball[0] - 200, ball[1] - 100]);
  expect(boxOf(1)).toEqual(near(x - 200, y - 100, width, height));

  const corner = [x - 200 + width, y - 100 + height];
  await drag(corner, [corner[0] + width / 2, corner[1] + height / 2 - 10]);
  const [, , wider, taller] = boxOf(1);
  expect(wider).toBeGreaterThan(width * 1.4);
  expect(wider / taller).toBeCloseTo(width / height, 1);
  expect(await copyJsx()).toMatch(/<Artboard[^>]*>\s*<Layer[^>]*left=\{\d+\}/);

  await press('Undo');
  expect(boxOf(1)).toEqual(near(x - 200, y - 100, width, height));
  await press('Undo');
  expect(boxOf(1)).toEqual([x, y, width, height]);
});

test('a band keeps its edge and its width, by pointer and by keyboard', async () => {
  await openEditor('Nothing');
  await choose('Add layer', 'Hills');
  await drag([640, 720 * 0.64], [600, 360]);
  expect(await copyJsx()).toMatch(/<Hills height="(50|49.\d|50.\d)%" \/>/);
  await press('Undo');

  screen.getByRole('application', { name: 'Picture' }).focus();
  await userEvent.keyboard('{Alt>}{Shift>}{ArrowUp}{/Shift}{/Alt}{ArrowDown}{ArrowLeft}');
  expect(await copyJsx()).toContain('<Hills bottom="-0.5%" height="41%" />');
  screen.getByRole('application', { name: 'Picture' }).focus();
  await userEvent.keyboard('{Delete}');
  expect(rows()).toEqual([]);
});

test('an edit for phones leaves the desktop as it was', async () => {
  await openEditor('Nothing');
  await choose('Add layer', 'Hills');
  await press('Phone', 'radio');
  await userEvent.click(screen.getByText('Edit for phones only'));
  slide('Height', 20);
  await expect.poll(() => boxOf(0)).toEqual([0, 576, 375, 144]);
  await press('Desktop', 'radio');
  await expect.poll(() => boxOf(0)).toEqual([0, 461, 1280, 259]);
  expect(await copyJsx()).toContain("breakpoints={{ '(max-width: 640px)': { height: '20%' } }}");
});

test('keyframes that are typed in play as the preview scrolls', async () => {
  await openEditor('Nothing');
  await choose('Add layer', 'Headline');
  await choose('Add keyframes', 'Move x');
  await press('Add a stop to move x');
  await type('Move x stop 2', '200');
  await type('Move x stop 2 at', '25');
  await type('Move x stop 3', 'nonsense');
  expect(await copyJsx()).toContain('x={{ values: [0, 200, 120], at: [0, 0.25, 1] }}');
  const left = () => Math.round(inPreview('h1')[0].getBoundingClientRect().left);
  const start = left();
  slide('Scroll', 25);
  await expect.poll(left).toBe(start + 200);
});

test('a photo dropped on a section becomes its background, with no scene', async () => {
  await openEditor('Photo section');
  drop(await sheetFiles(['fjord.png']));
  await expect.poll(rows).toHaveLength(2);
  await select('fjord.png');
  const code = await copyJsx();
  expect(code).toMatch(/^import \{ Parallax, ParallaxBackground \} from/);
  const [photo, section] = ['img', 'section'].map((tag) =>
    inPreview(tag)[0].getBoundingClientRect(),
  );
  expect(photo.top).toBeLessThanOrEqual(section.top);
  expect(photo.bottom).toBeGreaterThanOrEqual(section.bottom);
});
