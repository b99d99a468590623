import { screen } from '@testing-library/react';
import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { movingArt } from '../../support/moving-art.js';
import { placeOf } from '../support/index.js';
import {
  choose,
  copyJsx,
  drop,
  imageFile,
  inPreview,
  openEditor,
  pick,
  press,
  preview,
  rows,
  select,
  slide,
} from './support.js';

const alert = () => screen.queryByRole('alert')?.textContent;

async function openWithImages(...names) {
  await openEditor('Nothing');
  drop(await Promise.all(names.map((name) => imageFile(name))));
  await expect.poll(rows).toHaveLength(names.length);
}

async function tabTo(element) {
  for (let presses = 0; presses < 60 && document.activeElement !== element; presses++) {
    await userEvent.tab();
  }
  expect(document.activeElement).toBe(element);
}

describe('images', () => {
  test('several become layers in file-name order, spread from the horizon to the page', async () => {
    await openWithImages('layer10.png', 'Layer2.png', 'layer1.png');
    expect(rows()).toEqual(['layer10.png 0.00', 'Layer2.png 0.50', 'layer1.png 1.00']);
    expect(inPreview('img').map(({ src }) => new URL(src).protocol)).toEqual(
      Array(3).fill('blob:'),
    );
  });

  test('they can be dropped on the preview, or chosen in a dialog', async () => {
    await openEditor('Nothing');
    drop([await imageFile('a.png')], inPreview('.rps-scene')[0]);
    await expect.poll(rows).toEqual(['a.png 1.00']);
    await userEvent.upload(document.querySelector('[type=file]'), await imageFile('b.png'));
    await expect.poll(rows).toEqual(['b.png 0.00', 'a.png 1.00']);
  });

  test('a file that is not an image is named in a message, and the rest are added', async () => {
    await openEditor('Nothing');
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle r="1"/></svg>';
    drop([
      new File(['words'], 'notes.txt', { type: 'text/plain' }),
      new File([], 'empty.png', { type: 'image/png' }),
      new File([await imageFile('')], 'no extension'),
      new File([svg], 'sun.svg', { type: 'image/svg+xml' }),
    ]);
    await expect.poll(alert).toMatch(/^“notes.txt” and “empty.png” are not images .* Use PNG/);
    expect(rows()).toEqual(['sun.svg 0.00', 'no extension 1.00']);
    await press('Dismiss');
    expect(alert()).toBeUndefined();
  });

  test('a new version of a file replaces the art and keeps its settings', async () => {
    await openWithImages('a.png');
    slide('Depth', 0.4);
    const [{ src }] = inPreview('img');
    drop([await imageFile('a.png', 'red')]);
    await expect.poll(() => inPreview('img')[0].src).not.toBe(src);
    expect(rows()).toEqual(['a.png 0.40']);
  });
});

describe('layers', () => {
  test('scenery goes in at its depth, and can be hidden, moved, removed and brought back', async () => {
    await openWithImages('a.png', 'b.png');
    await choose('Add scenery', 'Clouds');
    expect(rows()).toEqual(['b.png 0.00', 'Clouds 0.90', 'a.png 1.00']);
    await press('Bring forward');
    expect(rows()[0]).toBe('Clouds 0.90');
    await userEvent.click(screen.getAllByRole('button', { name: 'Hide' })[0]);
    expect(inPreview('.rps-layer')).toHaveLength(2);
    await select('a.png');
    await press('Remove');
    expect(rows()).toEqual(['Clouds 0.90', 'b.png 0.00']);
    await press('Undo');
    expect(rows()).toHaveLength(3);
    await press('Redo');
    expect(rows()).toHaveLength(2);
  });

  test('reversing swaps the art and keeps the depths', async () => {
    await openWithImages('a.png', 'b.png', 'c.png');
    await press('Reverse the order');
    expect(rows()).toEqual(['a.png 0.00', 'b.png 0.50', 'c.png 1.00']);
  });

  test('shuffling redraws the scenery', async () => {
    await openEditor('Nothing');
    await choose('Add scenery', 'Hills');
    const before = inPreview('.rps-art')[0].innerHTML;
    await press('Shuffle all seeds');
    expect(inPreview('.rps-art')[0].innerHTML).not.toBe(before);
  });

  test('the box follows its sliders, and one undo takes back a whole drag', async () => {
    await openWithImages('a.png');
    slide('Bottom', 10);
    for (const height of [70, 60, 50]) slide('Height', height);
    expect(placeOf(inPreview('.rps-layer')[0])).toMatchObject({ y: 288, height: 360 });
    await press('Undo');
    expect(placeOf(inPreview('.rps-layer')[0])).toMatchObject({ y: 0, height: 648 });
  });

  test('drift and repeat move the art', async () => {
    await openWithImages('a.png');
    await pick('Repeat', 'Both');
    slide('Drift y', 60);
    const y = () => placeOf(inPreview(movingArt())[0]).y;
    const start = y();
    await expect.poll(() => Math.abs(y() - start)).toBeGreaterThan(10);
  });
});

describe('preview', () => {
  const shifts = () => inPreview('.rps-layer').map((layer) => Math.round(placeOf(layer).y));

  test('scrubbing moves layers by their depth, but not under reduced motion', async () => {
    await openWithImages('a.png', 'b.png', 'c.png');
    slide('Scroll', 25);
    await expect.poll(shifts).toEqual([180, 90, 0]);
    await press('Reduced motion');
    await expect.poll(shifts).toEqual([0, 0, 0]);
  });

  test('a cover scene starts centred, and the slider follows the page', async () => {
    await openWithImages('a.png');
    await press('Scene', 'tab');
    await pick('Scroll', 'Cover');
    const slider = screen.getByRole('slider', { name: 'Scroll' });
    await expect.poll(() => slider.value).toBe('50');
    expect(inPreview('.rps-scene')[0].getBoundingClientRect().top).toBe(0);
    preview().scrollTo(0, 0);
    await expect.poll(() => slider.value).toBe('0');
  });

  test('the tilt pad sways the near layer', async () => {
    await openWithImages('a.png', 'b.png');
    screen.getByRole('application', { name: /Tilt pad/ }).focus();
    await userEvent.keyboard('{ArrowRight>}');
    const sways = () => inPreview(movingArt()).map((track) => Math.round(placeOf(track).x));
    await expect.poll(sways).toEqual([0, -24]);
    await userEvent.keyboard('{/ArrowRight}');
  });

  test('the scene is laid out at the size of the device', async () => {
    await openWithImages('a.png');
    expect(inPreview('.rps-scene')[0].offsetWidth).toBe(1280);
    await press('Phone', 'radio');
    await expect.poll(() => inPreview('.rps-scene')[0].offsetWidth).toBe(375);
  });

  test('the exploded view stands the layers apart, as far as their depths are', async () => {
    await openWithImages('a.png', 'b.png', 'c.png');
    await select('b.png');
    slide('Depth', 0.9);
    await press('Exploded');
    const lefts = () => inPreview('.rps-layer').map((layer) => placeOf(layer).x);
    await expect.poll(() => lefts()[2] - lefts()[0]).toBeGreaterThan(600);
    const [far, middle, near] = lefts();
    expect(middle - far).toBeGreaterThan(40);
    expect(middle - far).toBeLessThan((near - middle) / 4);
  });
});

test('a scene can be built by keyboard alone', async () => {
  await openWithImages('a.png', 'b.png');
  await tabTo(screen.getByRole('row', { name: 'b.png' }));
  await userEvent.keyboard('{ArrowDown}{ArrowRight}{Enter}');
  await expect.poll(() => document.activeElement.ariaLabel).toMatch(/^Insert/);
  while (document.activeElement.ariaLabel !== 'Insert before b.png') {
    await userEvent.keyboard('{ArrowUp}');
  }
  await userEvent.keyboard('{Enter}');
  await expect.poll(rows).toEqual(['a.png 1.00', 'b.png 0.00']);

  await userEvent.keyboard('{Delete}');
  await expect.poll(rows).toEqual(['b.png 0.00']);
  await tabTo(screen.getByRole('button', { name: 'Add scenery' }));
  await userEvent.keyboard('{Enter}{Enter}');
  await expect.poll(() => screen.queryByRole('menu')).toBeNull();
  await tabTo(screen.getByRole('slider', { name: 'Depth' }));
  await userEvent.keyboard('{ArrowLeft}');
  expect(await copyJsx()).toContain('<Clouds depth={0.89} />');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(rows()).toContain('Clouds 0.90');
});

test('axe finds nothing with images, a message, or the settings of the scene', async () => {
  const violations = async () =>
    (await axe.run('.pg', { iframes: false })).violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id} ${html}`),
    );
  await openWithImages('a.png');
  drop([new File([], 'notes.txt')]);
  await expect.poll(alert).toMatch(/is not an image/);
  expect(await violations()).toEqual([]);
  await press('Scene', 'tab');
  expect(await violations()).toEqual([]);
});
