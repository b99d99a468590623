import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { PAGES } from './hosts/support.js';
import { serve } from './support/site.js';

test('on a phone, a scene shifts no layout and a finger on it scrolls the page', async () => {
  const site = await serve(PAGES);
  const browser = await launchChromium();
  onTestFinished(() => browser.close().finally(site.close));
  const viewport = { width: 375, height: 700 };
  const page = await browser.newPage({ viewport, isMobile: true, hasTouch: true });
  await page.goto(site.url('Busy', { tail: 2000 }, { wait: true }));
  await page.evaluate(async () => {
    await probe.frames(5);
    window.shifts = [];
    new PerformanceObserver((list) =>
      shifts.push(...list.getEntries().map(({ value }) => value)),
    ).observe({ type: 'layout-shift', buffered: true });
    hydrate();
    await probe.frames(30);
  });
  expect(await page.evaluate(() => shifts)).toEqual([]);

  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 190, y: 350 });
  for (let y = 330; y >= 130; y -= 20) await touch('touchMove', { x: 190, y });
  await touch('touchEnd');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(150);
});
