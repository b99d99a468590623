import { expect, test } from 'vitest';
import { eventually, expectNear, openTab } from './support/index.js';

const tab = openTab(new URL('story-pages.tsx', import.meta.url));
const expectAt = (selector, side, at) =>
  eventually(async () => expectNear((await tab.box(selector))[side], at));

test('a gallery hydrates in place, and its parts and followers play on its progress', async () => {
  await tab.open('Gallery', {}, { wait: true });
  const before = await tab.box('#row');
  await tab.run(() => void hydrate());
  const travel = 1800 - (await tab.run(() => document.documentElement.clientWidth));
  await expectAt('.rps-pin', 'height', 600 + travel);
  for (const side of ['x', 'y']) expectNear((await tab.box('#row'))[side], before[side]);
  await tab.scrollTo(travel / 2);
  await expectAt('#row', 'x', -travel / 2);
  await expectAt('#part', 'y', 100);
  await expectAt('#bar', 'x', 50);
});

test('cards stack, and a tall one shows its end first', async () => {
  await tab.open('Stack');
  await tab.scrollTo(600);
  await expectAt('#card0', 'y', -300);
  await expectAt('#card0', 'x', 50);
  await tab.scrollTo(1050);
  await expectAt('#card1', 'y', 0);
  await expectAt('#card1', 'x', 50);
});

test('the day starts at dawn before hydration, and ends at night with light text', async () => {
  const skyLight = async () => (await tab.pixels()).at(20, 20)[2];
  await tab.open('Day', {}, { wait: true });
  expect(await skyLight()).toBeGreaterThan(200);
  await tab.run(() => void hydrate());
  await tab.scrollTo(1000);
  await eventually(async () => expect(await skyLight()).toBeLessThan(90));
  const text = (await tab.pixels()).where((red) => red > 220, await tab.box('#headline'));
  expect(text.count).toBeGreaterThan(100);
});
