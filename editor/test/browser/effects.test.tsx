import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import film from '../fixtures/clip.webm';
import { moveMouse, pixelsOf } from '../../../test/browser/support/index.js';
import {
  choose,
  copyJsx,
  drop,
  flip,
  inPreview,
  openEditor,
  press,
  previewScene,
  rows,
  slide,
  type,
} from './support.js';

const headline = () => inPreview('h1')[0].getBoundingClientRect();

async function openWithHeadline() {
  await openEditor('Nothing');
  await choose('Add layer', 'Headline');
  await type('Depth value', '0');
}

test('an entrance plays once with no scrolling, and again on request', async () => {
  await openWithHeadline();
  const { left } = headline();
  await choose('Add keyframes', 'Move x');
  await flip('Play once, on coming into view');
  await type('Duration value', '900ms');
  await expect.poll(() => headline().left).toBeCloseTo(left + 120, 0);
  screen.getByRole('button', { name: 'Play the entrances again' }).click();
  await expect.poll(() => headline().left).toBeLessThan(left + 110);
  expect(await copyJsx()).toMatch(/x=\{\[0, 120\]\}\s+once\s+duration=\{0.9\}/);
});

test('a scene leans to the pointer, and a layer stands out of it', async () => {
  await openWithHeadline();
  await press('Scene', 'tab');
  slide('Lean', 12);
  await press('Layer', 'tab');
  slide('Stand out', 150);
  const { height } = headline();
  await press('Try out');
  const { right, top, bottom } = screen.getByTitle('Preview').getBoundingClientRect();
  for (const inset of [120, 100]) await moveMouse(right - inset, (top + bottom) / 2);
  await expect.poll(() => getComputedStyle(previewScene()).transform).toMatch(/^matrix3d/);
  await expect.poll(() => headline().height).toBeGreaterThan(height * 1.03);
  expect(await copyJsx()).toMatch(/lean=\{12\}.*z=\{150\}/s);
});

test('a smooth scene catches up with the scroll', async () => {
  await openWithHeadline();
  await choose('Add keyframes', 'Move x');
  const { left } = headline();
  await press('Scene', 'tab');
  slide('Smooth', 1);
  expect(await copyJsx()).toContain('smooth={1}');
  slide('Scroll', 25);
  const seen = new Set();
  await expect.poll(() => seen.add(Math.round(headline().left - left)).has(30)).toBe(true);
  expect(seen.size).toBeGreaterThan(3);
});

test('a boosted headline turns round when the scroll does', async () => {
  await openWithHeadline();
  slide('Drift x', -1);
  slide('Boost', 0.5);
  await flip('Turn round with the scroll');
  expect(await copyJsx()).toContain('boost={{ factor: 0.5, reverse: true }}');
  const { left } = headline();
  let scrolled = 0;
  await expect
    .poll(() => (slide('Scroll', ++scrolled % 30), Math.abs(headline().left - left)))
    .toBeGreaterThan(40);
});

test('a video plays with the scroll', async () => {
  await openEditor('Nothing');
  drop([new File([await (await fetch(film)).blob()], 'clip.webm')]);
  await expect.poll(rows).toHaveLength(1);
  await flip('Play with the scroll');
  slide('Scroll', 25);
  const video = () => inPreview('video')[0];
  await expect
    .poll(() => video().paused && video().currentTime / video().duration)
    .toBeCloseTo(0.25, 1);
  expect(await copyJsx()).toMatch(/scrub>\s+<video src="[^"]+" preload="auto" muted playsInline/);
});

test.each(['Passing day', 'Desert dunes'])('the day passes in %s', async (preset) => {
  await openEditor(preset);
  if (preset !== 'Passing day') {
    await flip('Passing day');
    await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Scroll' }), 'Pin');
  }
  const lightness = async () => {
    const { at, width, height } = await pixelsOf(screen.getByTitle('Preview'));
    return Math.max(...at(width * 0.04, height * 0.03));
  };
  expect(await lightness()).toBeGreaterThan(150);
  slide('Scroll', 50);
  await expect.poll(lightness).toBeLessThan(110);
  expect(await copyJsx()).toMatch(/palette=\{\[\s*(paletteFrom|desertDunesPalette)/);
});
