import { render, screen } from '@testing-library/react';
import { cloneElement } from 'react';
import { beforeAll, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { startFrom } from '../../model/presets.js';
import { toHash } from '../../storage/link.js';
import { Frame } from '../../ui/stage/Frame.js';
import styles from '../../ui/stage/preview-page.css?raw';
import {
  pixelsOf,
  recordConsole,
  settle,
  sizeWindow,
} from '../../../test/browser/support/index.js';
import { countChanges } from '../../../test/support/pixels.js';
import {
  choose,
  compile,
  copyJsx,
  drop,
  imageFile,
  openEditor,
  press,
  preview,
  rows,
  select,
  sheetFiles,
  slide,
} from './support.js';

// 180 px, which moves a headline by whole pixels. At a fraction, the edges of its letters depend on
// whether the browser first drew it before the scroll or after.
const SCROLLED = 25;

// The preview is then at its true size, on whole pixels.
beforeAll(() => sizeWindow(1920, 901));

async function pictureOf(frame) {
  await settle();
  return (await pixelsOf(frame)).data;
}

/** A layer is placed to a sixteenth of a pixel, so rounding can change a white edge by 16. */
const countDifferences = (a, b) => countChanges(a, b, 16);

/** After a jump, a busy Chromium can show one frame with its scroll animations left behind. */
async function steadyPictureOf(frame) {
  const first = await pictureOf(frame);
  return countDifferences(first, await pictureOf(frame)) ? steadyPictureOf(frame) : first;
}

/** Copies the code, runs it in a page where the preview was, and compares the two at one scroll. */
async function expectCopyToMatch(editor, files = []) {
  const { Hero } = await compile(await copyJsx(), files);
  // Takes the outline off the picture.
  screen.getByRole('application', { name: 'Picture' }).focus();
  await userEvent.keyboard('{Escape}');
  document.activeElement.blur();
  const { top, left, width } = screen.getByTitle('Preview').getBoundingClientRect();
  const { scrollY, innerWidth, innerHeight } = preview();
  const inEditor = await steadyPictureOf(screen.getByTitle('Preview'));
  expect(new Set(inEditor).size).toBeGreaterThan(100);
  editor.unmount();

  // Paused, as the editor is, so that both are at time 0.
  render(
    <Frame
      title="App"
      style={{
        position: 'absolute',
        top,
        left,
        width: innerWidth,
        height: innerHeight,
        scale: width / innerWidth,
        transformOrigin: '0 0',
        border: 0,
      }}
    >
      <style>{styles}</style>
      {cloneElement(Hero(), { paused: true, id: 'copy' })}
      <div className="rest-of-page" />
    </Frame>,
  );
  const app = screen.getByTitle('App');
  await expect.poll(() => app.contentDocument.getElementById('copy')).toBeTruthy();
  app.contentWindow.scrollTo(0, scrollY);
  await expect
    .poll(async () => countDifferences(await pictureOf(app), inEditor), { timeout: 30_000 })
    .toBe(0);
}

async function openPaused() {
  const editor = await openEditor('Nothing');
  await press('Paused');
  return editor;
}

test.each(['Mountain dusk', 'Ocean day', 'Brand glow', 'Pinned story'])(
  'the code of %s draws what the editor does, scrolled, on a phone',
  async (preset) => {
    const messages = recordConsole();
    const editor = await openPaused();
    await press('Phone', 'radio');
    location.hash = toHash(startFrom(preset));
    await expect.poll(() => screen.getByLabelText('Scene name').value).toBe(preset);
    slide('Scroll', SCROLLED);
    await expectCopyToMatch(editor);
    expect(messages).toEqual([]);
  },
);

test(
  'the code of an edited scene with awkward names and text draws what the editor does',
  { timeout: 120_000 },
  async () => {
    const editor = await openPaused();
    const files = [
      await imageFile('1 Sky & "sun" #2.PNG', '#fc0', 100),
      await imageFile("2 l'été 100%.png", '#0a6', 200),
      await imageFile('3 hidden.png', '#f0f', 300),
    ];
    drop(files);
    await expect.poll(rows).toHaveLength(3);
    await userEvent.click(
      screen.getByRole('row', { name: /hidden/ }).querySelector('[aria-label=Hide]'),
    );
    await select(/été/);
    slide('Height', 400);
    slide('Drift x', -30);
    await choose('Add layer', 'Hills');
    await press('Shuffle the seed');
    slide('Top', 55);
    slide('Depth', 0.15);
    await choose('Add layer', 'Headline');
    await userEvent.fill(screen.getByRole('textbox', { name: 'Text' }), '<b>{a}</b> &amp; "b"');
    await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Align' }), 'Top');
    slide('Scroll', SCROLLED);
    await expectCopyToMatch(editor, files);
  },
);

test('the code is short and formatted, with only the imports and props that it needs', async () => {
  await openEditor('Nothing');
  drop(await sheetFiles(['sky@2x.png', 'tall trees.png']));
  await expect.poll(rows).toHaveLength(2);
  slide('Drift x', -40);
  await choose('Add layer', 'Mountains');
  slide('Depth', 0.3);
  slide('Depth', 0.8);
  await press('Reduced motion');
  await press('Exploded');
  await press('Code');
  const code = await copyJsx();
  expect(code).toBe(`import { Layer, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { Mountains } from 'react-parallax-scene/scenery';

export function Hero() {
  return (
    <ParallaxScene height="100svh" pointer tilt>
      <Layer src="/untitled/sky@2x.png" depth={1} priority />
      <Mountains />
      <Layer src="/untitled/tall%20trees.png" drift={-40} />
      <SceneControls />
    </ParallaxScene>
  );
}
`);
  const shown = () => screen.getByRole('region', { name: 'Code' }).innerText.trim();
  await expect.poll(() => shown().replace(/\n+/g, '\n')).toBe(code.trim().replace(/\n+/g, '\n'));
});

test('a clipboard that refuses gets a message that says what to do', async () => {
  await openEditor('Nothing');
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Denied'));
  await press('Copy JSX');
  await expect.poll(() => screen.queryByRole('alert')?.textContent).toMatch(/Open Code/);
});
