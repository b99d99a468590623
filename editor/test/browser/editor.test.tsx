import { screen } from '@testing-library/react';
import axe from 'axe-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { movingArt, shiftOfArt } from '../../../test/support/moving-art.js';
import { hurry } from '../../../test/browser/support/hurry.js';
import { placeOf, recordConsole, sizeWindow } from '../../../test/browser/support/index.js';
import {
  alert,
  choose,
  copyJsx,
  drop,
  inPreview,
  openAndDrop,
  openEditor,
  openWithImages,
  pick,
  press,
  preview,
  previewLayers,
  previewScene,
  rows,
  select,
  slide,
  startFrom,
  type,
} from './support.js';

async function tabTo(element) {
  for (let presses = 0; presses < 60 && document.activeElement !== element; presses++) {
    await userEvent.tab();
  }
  expect(document.activeElement).toBe(element);
}

describe('layers', () => {
  test('scenery goes in at its depth, and can be hidden, moved, removed and brought back', async () => {
    await openWithImages('a.png', 'b.png');
    await choose('Add layer', 'Clouds');
    expect(rows()).toEqual(['b.png 0.00', 'Clouds 0.90', 'a.png 1.00']);
    await press('Bring forward');
    expect(rows()).toEqual(['Clouds 0.00', 'b.png 0.90', 'a.png 1.00']);
    await userEvent.click(screen.getAllByRole('button', { name: 'Hide' })[0]);
    expect(previewLayers()).toHaveLength(2);
    await select('a.png');
    await press('Remove');
    expect(rows()).toEqual(['Clouds 0.00', 'b.png 0.90']);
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
    await choose('Add layer', 'Hills');
    const before = previewLayers()[0].innerHTML;
    await press('Shuffle all seeds');
    expect(previewLayers()[0].innerHTML).not.toBe(before);
  });

  test('the box follows its sliders, and one undo takes back a whole drag', async () => {
    await openWithImages('a.png');
    slide('Bottom', 10);
    for (const height of [70, 60, 50]) slide('Height', height);
    expect(placeOf(previewLayers()[0])).toMatchObject({ y: 288, height: 360 });
    await press('Undo');
    expect(placeOf(previewLayers()[0])).toMatchObject({ y: 0, height: 648 });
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

describe('undo', () => {
  test('two drags of one slider are two steps, and so are two key presses', async () => {
    await openWithImages('a.png');
    const slider = screen.getByRole('slider', { name: 'Depth' });
    for (const depths of [
      [0.8, 0.7],
      [0.5, 0.4],
    ]) {
      slider.dispatchEvent(new PointerEvent('pointerdown'));
      for (const depth of depths) slide('Depth', depth);
    }
    slider.focus();
    await userEvent.keyboard('{ArrowLeft}{ArrowLeft}');
    for (const depth of ['0.39', '0.40', '0.70', '1.00']) {
      await userEvent.keyboard('{Control>}z{/Control}');
      expect(rows()).toEqual([`a.png ${depth}`]);
    }
  });

  test('its keys work after the focused button has gone, and from the preview', async () => {
    await openWithImages('a.png');
    await press('Remove');
    await userEvent.keyboard('{Control>}z{/Control}');
    expect(rows()).toHaveLength(1);
    preview().focus();
    await userEvent.keyboard('{Control>}y{/Control}');
    await expect.poll(rows).toHaveLength(0);
  });
});

test('Delete removes the layer that has the focus, not the selected one', async () => {
  await openAndDrop('a.png', 'b.png');
  screen.getAllByRole('button', { name: 'Hide' })[1].focus();
  await userEvent.keyboard('{Delete}');
  await expect.poll(rows).toEqual(['b.png 0.00']);
});

test('Reset goes back to what the chosen preset had', async () => {
  await openEditor('Nothing');
  await startFrom('Night city');
  const before = await copyJsx();
  await type('Height', '300px');
  await press('Reset height');
  await select('Sky');
  await pick('Orb', 'Sun');
  await press('Add a colour');
  expect(await copyJsx()).not.toBe(before);
  await press('Reset orb');
  await press('Reset colours');
  expect(await copyJsx()).toBe(before);
});

test.each(['Desktop', 'Phone'])(
  'a long headline keeps clear of the edges, in even lines, on a %s',
  async (device) => {
    await openEditor('Nothing');
    await press(device, 'radio');
    await choose('Add layer', 'Headline');
    await type(
      'Text',
      'Extraordinarily comfortable tents for the places that you have not been to yet',
    );
    const range = preview().document.createRange();
    range.selectNodeContents(inPreview('h1')[0]);
    const { innerWidth, innerHeight } = preview();
    const { left, right, height } = range.getBoundingClientRect();
    const widths = [...range.getClientRects()]
      .map(({ width }) => width)
      .filter((width) => width > 20);
    expect(Math.min(left, innerWidth - right)).toBeGreaterThan(innerWidth * 0.05);
    expect(height).toBeLessThan(innerHeight / 2);
    expect(Math.min(...widths)).toBeGreaterThan(Math.max(...widths) / 2);
  },
);

describe('layout', () => {
  test('the preview has most of a window of 1280 by 720', async () => {
    onTestFinished(await sizeWindow(1280, 720));
    await openEditor();
    const { width, height } = screen.getByTitle('Preview').getBoundingClientRect();
    expect((width * height) / (1280 * 720)).toBeGreaterThan(0.55);
  });

  // 724 px is what Storybook's sidebar leaves of 1024.
  test.each([1024, 724, 375])(
    'at %i px nothing covers a control that has the focus',
    async (width) => {
      onTestFinished(await sizeWindow(width, 700));
      await openWithImages('a.png');
      for (const input of [...document.querySelectorAll('.pg-inspector .pg-input')].toReversed()) {
        input.focus();
        const { left, top, height } = input.getBoundingClientRect();
        expect(document.elementFromPoint(left + 8, top + height / 2)).toBe(input);
      }
    },
  );
});

describe('preview', () => {
  const shifts = () => previewLayers().map((layer) => Math.round(placeOf(layer).y));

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
    await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Scroll' }), 'Cover');
    const slider = screen.getByRole('slider', { name: 'Scroll' });
    await expect.poll(() => slider.value).toBe('50');
    expect(previewScene().getBoundingClientRect().top).toBe(0);
    preview().scrollTo(0, 0);
    await expect.poll(() => slider.value).toBe('0');
  });

  test('the tilt pad sways the near layer', async () => {
    hurry();
    await openWithImages('a.png', 'b.png');
    await press('Try out');
    screen.getByRole('application', { name: /Tilt pad/ }).focus();
    const sways = () => previewLayers().map((layer) => Math.round(shiftOfArt(layer).x) + 0);
    // The key repeats, as a held one does, so a scene that begins to listen late still hears it.
    await expect.poll(() => userEvent.keyboard('{ArrowRight>}').then(sways)).not.toEqual([0, 0]);
    await expect.poll(sways).toEqual([0, -24]);
    await userEvent.keyboard('{/ArrowRight}');
  });

  test('the scene is laid out at the size of the device', async () => {
    await openWithImages('a.png');
    expect(previewScene().offsetWidth).toBe(1280);
    await press('Phone', 'radio');
    await expect.poll(() => previewScene().offsetWidth).toBe(375);
  });

  test('the exploded view stands the layers apart, as far as their depths are', async () => {
    await openWithImages('a.png', 'b.png', 'c.png');
    await select('b.png');
    slide('Depth', 0.9);
    await press('Exploded');
    const lefts = () => previewLayers().map((layer) => placeOf(layer).x);
    await expect.poll(() => lefts()[2] - lefts()[0]).toBeGreaterThan(600);
    const [far, middle, near] = lefts();
    expect(middle - far).toBeGreaterThan(40);
    expect(middle - far).toBeLessThan((near - middle) / 4);
  });
});

test('a scene can be built by keyboard alone', async () => {
  await openAndDrop('a.png', 'b.png');
  await tabTo(screen.getByRole('row', { name: 'b.png' }));
  await userEvent.keyboard('{ArrowDown}{ArrowRight}{Enter}');
  await expect.poll(() => document.activeElement.ariaLabel).toMatch(/^Insert/);
  while (document.activeElement.ariaLabel !== 'Insert before b.png') {
    await userEvent.keyboard('{ArrowUp}');
  }
  await userEvent.keyboard('{Enter}');
  await expect.poll(rows).toEqual(['a.png 0.00', 'b.png 1.00']);

  await userEvent.keyboard('{Delete}');
  await expect.poll(rows).toEqual(['b.png 1.00']);
  await tabTo(screen.getByRole('button', { name: 'Add layer' }));
  await userEvent.keyboard('{Enter}{ArrowDown}{ArrowDown}{Enter}');
  await expect.poll(() => screen.queryByRole('menu')).toBeNull();
  await tabTo(screen.getByRole('slider', { name: 'Depth' }));
  await userEvent.keyboard('{ArrowLeft}');
  expect(await copyJsx()).toContain('<Clouds depth={0.89} />');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(rows()).toContain('Clouds 0.90');
});

test('axe and React find nothing with images, a message, keyframes, the scene or the gallery', async () => {
  const violations = async (root = '.pg') =>
    (await axe.run(root, { iframes: false })).violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id} ${html}`),
    );
  const messages = recordConsole();
  await openWithImages('a.png');
  drop([new File([], 'notes.png')]);
  await expect.poll(alert).toMatch(/is empty/);
  expect(await violations()).toEqual([]);
  await choose('Add keyframes', 'Rotate');
  expect(await violations()).toEqual([]);
  await press('Scene', 'tab');
  expect(await violations()).toEqual([]);
  await press('Scenes');
  await screen.findByRole('list', { name: 'Your scenes' });
  expect(await violations('.pg-gallery')).toEqual([]);
  expect(messages).toEqual([]);
});
