import { screen } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { LandingPage } from '../../../stories/landing/LandingPage.js';
import { pixelsOf, recordConsole, scrollTo, show, sizeWindow } from '../support/index.js';

test('on a phone the page fits, and its call to action leads to a form that answers', async () => {
  onTestFinished(await sizeWindow(375, 812));
  const messages = recordConsole();
  await show(<LandingPage />);
  expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(375);

  await userEvent.click(screen.getByRole('link', { name: 'Hold my sunset' }));
  await expect
    .poll(() => Math.round(screen.getByRole('contentinfo').getBoundingClientRect().top))
    .toBe(0);
  await userEvent.click(screen.getByText('All summer'));
  await userEvent.click(screen.getByRole('button', { name: /Hold tomorrow/ }));
  expect(screen.getByRole('status').textContent).toMatch(/^All summer it is/);
  expect(messages).toEqual([]);
});

test('the headline fades and sinks behind the peaks as the page scrolls', async () => {
  await show(<LandingPage />);
  const headline = screen.getByRole('heading', { level: 1 });
  const countLetterPixels = async () =>
    (await pixelsOf(headline)).count((...color) => color.join() === '255,243,224');
  const atRest = await countLetterPixels();
  await scrollTo(350);
  expect(headline.getBoundingClientRect().top).toBeGreaterThan(0);
  const layer = headline.closest('.rps-layer');
  expect(Number(getComputedStyle(layer).opacity)).toBeCloseTo(1 - 350 / innerHeight, 1);
  layer.style.setProperty('opacity', '1', 'important');
  const sunk = await countLetterPixels();
  expect(sunk).toBeGreaterThan(0);
  expect(sunk).toBeLessThan(atRest * 0.9);
});
