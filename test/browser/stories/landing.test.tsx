import { cleanup, render, screen } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { commands, userEvent } from 'vitest/browser';
import { LandingPage } from '../../../stories/landing/LandingPage.js';
import { LAYER } from '../../support/markup.js';
import { pixelsOf, recordConsole, scrollTo, settle, sizeWindow } from '../support/index.js';

/** Not `show`, which would wait for the lazy photos far down the page. */
function showPage() {
  render(<LandingPage />);
  return settle();
}

test('on a phone the page fits, and its call to action leads to a form that answers', async () => {
  onTestFinished(await sizeWindow(375, 667));
  const messages = recordConsole();
  await showPage();
  expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(375);

  await userEvent.click(screen.getByRole('link', { name: 'Hold my sunset' }));
  await expect
    .poll(() => Math.round(screen.getByRole('contentinfo').getBoundingClientRect().top))
    .toBe(64);
  await userEvent.click(screen.getByText('All summer'));
  await userEvent.click(screen.getByRole('button', { name: /Hold tomorrow/ }));
  expect(screen.getByRole('status').textContent).toMatch(/^All summer it is/);

  // The reply has a dark ground, though the moon is behind it.
  const reply = screen.getByText(/^All summer it is/);
  reply.style.color = 'transparent';
  const ground = await pixelsOf(reply);
  for (let x = 20; x < ground.width - 20; x += 5) {
    expect(Math.max(...ground.at(x, ground.height / 2))).toBeLessThan(60);
  }
  expect(messages).toEqual([]);
});

test('the headline fades and sinks behind the peaks as the page scrolls', async () => {
  await showPage();
  const headline = screen.getByRole('heading', { level: 1 });
  const countLetterPixels = async () =>
    (await pixelsOf(headline)).count((...color) => color.join() === '255,243,224');
  const atRest = await countLetterPixels();
  await scrollTo(64 + 250);
  expect(headline.getBoundingClientRect().top).toBeGreaterThan(0);
  const layer = headline.closest(LAYER);
  expect(Number(getComputedStyle(layer).opacity)).toBeCloseTo(
    1 - 250 / (0.6 * (innerHeight - 64)),
    1,
  );
  layer.style.setProperty('opacity', '1', 'important');
  const sunk = await countLetterPixels();
  expect(sunk).toBeGreaterThan(0);
  expect(sunk).toBeLessThan(atRest * 0.9);
});

const boxOf = (element) => element.getBoundingClientRect();

test("on a phone held sideways the hero's lines are clear of each other", async () => {
  onTestFinished(await sizeWindow(844, 390));
  await showPage();
  const lines = [
    screen.getByRole('navigation'),
    screen.getByRole('heading', { level: 1 }),
    screen.getByText('The snooze button for sunsets.'),
    screen.getByRole('link', { name: 'Hold my sunset' }),
  ].map(boxOf);
  lines.slice(1).forEach(({ top }, index) => expect(top).toBeGreaterThan(lines[index].bottom));
  expect(lines[3].bottom).toBeLessThan(390);
});

test('the story enters with its heading whole, and then shows one chapter at a time', async () => {
  await showPage();
  const story = document.getElementById('day');
  const { top, height } = boxOf(story);
  const headings = [...story.querySelectorAll('h2')];
  await scrollTo(top - innerHeight / 2);
  expect(boxOf(headings[0]).top).toBeGreaterThan(boxOf(story).top);

  for (const [chapter, progress] of [0, 0.6, 1].entries()) {
    await scrollTo(top + progress * (height - innerHeight));
    const shown = headings.filter((heading) => heading.checkVisibility({ opacityProperty: true }));
    expect(shown).toEqual([headings[chapter]]);
    expect(boxOf(shown[0]).top).toBeGreaterThan(0);
    expect(boxOf(shown[0]).bottom).toBeLessThan(64 + (innerHeight - 64) / 2);
  }
});

test('one switch, which stays in view, stops all that moves, and is remembered', async () => {
  onTestFinished(() => localStorage.removeItem('linger-motion'));
  await showPage();
  await scrollTo(boxOf(document.getElementById('day')).top);
  const running = () =>
    document
      .getAnimations()
      .filter(
        ({ timeline, playState }) => timeline === document.timeline && playState === 'running',
      );
  await expect.poll(running).not.toEqual([]);

  const toggle = screen.getByRole('button', { name: /Pause/ });
  expect(boxOf(toggle).top).toBeGreaterThan(0);
  await userEvent.click(toggle);
  await expect.poll(running).toEqual([]);
  expect(getComputedStyle(document.documentElement).scrollBehavior).toBe('auto');
  cleanup();
  await showPage();
  expect(screen.getByRole('button', { name: /Play/ })).toBeTruthy();
});

test.each([375, 1440])(
  'under reduced motion each logo shows once and whole at %i px',
  async (width) => {
    onTestFinished(await sizeWindow(width, 667));
    await commands.emulateMedia({ reducedMotion: 'reduce' });
    onTestFinished(() => commands.emulateMedia({ reducedMotion: null }));
    await showPage();
    const logos = [...document.querySelectorAll('.linger-logo')].filter((logo) =>
      logo.checkVisibility({ visibilityProperty: true }),
    );
    expect(logos).toHaveLength(7);
    expect(logos.filter((logo) => !logo.checkVisibility({ opacityProperty: true }))).toEqual([]);
    expect(logos.map(boxOf).filter(({ left, right }) => left < 0 || right > width)).toEqual([]);
  },
);
