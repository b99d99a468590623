import { expect, test } from 'vitest';
import { eventually, expectNear, isMarker, openTab } from './support/index.js';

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

test('a gallery is scrolled by hand until it hydrates, and then the page goes on from there', async () => {
  await tab.open('Gallery', {}, { wait: true });
  await tab.run(() => probe.find('#row').parentElement.scrollBy(700, 0));
  await expectAt('#row', 'x', -700);
  await tab.run(() => void hydrate());
  await eventually(async () => expectNear(await tab.run(() => scrollY), 700));
  await expectAt('#row', 'x', -700);
  await expectAt('#row', 'y', 250);
});

test('in the still state, hydration leaves a gallery where the reader has scrolled it', async () => {
  await tab.open('Gallery', { reducedMotion: 'always' }, { wait: true });
  await tab.scrollTo(600);
  await tab.run(() => probe.find('#row').parentElement.scrollBy(100, 0));
  await tab.run(() => void hydrate());
  await expectAt('.rps-pin', 'height', 600);
  await expectAt('.rps-pin', 'y', 0);
  await expectAt('#row', 'x', -100);
});

test('what follows a gallery stays where the reader has it at hydration', async () => {
  await tab.open('Gallery', {}, { wait: true });
  await tab.scrollTo(1500);
  await tab.run(() => void hydrate());
  await eventually(async () => expect((await tab.box('.rps-pin')).height).toBeLessThan(1700));
  await eventually(async () => {
    const { y, height } = await tab.box('.rps-pin');
    expectNear(y + height, 300);
  });
});

/** Turns the wheel until the whole of the page's marker is on the screen. */
const wheelToMarker = () =>
  eventually(async () => {
    await tab.wheel(400, 150, 60);
    await tab.frames(10);
    const { left, top, right, bottom } = (await tab.pixels()).where(isMarker);
    for (const side of [right - left, bottom - top]) expectNear(side, 50);
  });

test('the wheel reaches the foot of text that is taller than its hero', async () => {
  await tab.open('TallHero');
  await expectAt('#text', 'y', 0);
  await wheelToMarker();
});

test('the wheel reaches the foot of the last item of a gallery that is taller than the window', async () => {
  await tab.open('TallGallery');
  const travel = 1800 - (await tab.run(() => document.documentElement.clientWidth));
  await expectAt('.rps-pin', 'height', 600 + travel);
  await tab.scrollTo(travel);
  await wheelToMarker();
  expectNear((await tab.box('.rps-scene')).y, 0, 60);
});

test('a pinned scene grows with children that are taller than the window', async () => {
  await tab.open('TallStory');
  await expectAt('.rps-scene', 'height', 900);
  await tab.resize(800, 1000);
  await expectAt('.rps-scene', 'height', 1000);
});

const untilMeasured = () =>
  eventually(async () => expect((await tab.box('.rps-pin')).height).toBeGreaterThan(3000));

test('a reload keeps the reader where they were in a long gallery', async () => {
  await tab.open('LongGallery');
  await untilMeasured();
  const { y } = await tab.box('.rps-pin');
  // Just before the end of the gallery as the server has it, and past that.
  for (const passed of [1400, 3000]) {
    await tab.scrollTo(y + passed);
    await tab.run(() => void setTimeout(() => location.reload(), (window.isOld = 1)));
    await eventually(async () => expect(await tab.run(() => !window.isOld)).toBe(true));
    await untilMeasured();
    await tab.frames(20);
    await expectAt('.rps-pin', 'y', -passed);
  }
});

test('a smooth scroll to an anchor below a gallery arrives, though the gallery grows on the way', async () => {
  await tab.open('LongGallery', { smooth: true }, { wait: true });
  await tab.run(() => {
    location.hash = 'end';
    hydrate();
  });
  await untilMeasured();
  await expectAt('#end', 'y', 0);
});

test.each([true, false])(
  'an anchor below a gallery stays in place when the gallery grows after the scroll (smooth: %s)',
  async (smooth) => {
    await tab.open('LongGallery', { smooth }, { wait: true });
    await tab.run(() => void (location.hash = 'end'));
    await expectAt('#end', 'y', 0);
    await tab.run(() => void hydrate());
    await untilMeasured();
    await tab.frames(10);
    await expectAt('#end', 'y', 0);
  },
);

test('a link to a story, or a script, leads to its start from below and from inside it', async () => {
  await tab.open('Linked');
  const { y: start } = await tab.box('.rps-pin');
  const follow = () => probe.find('#link').click();
  const reveal = () => probe.find('#story').scrollIntoView();
  for (const [from, go] of [
    [2000, follow],
    [500, follow],
    [2000, reveal],
  ]) {
    // The feature may still be loading.
    await eventually(async () => {
      await tab.scrollTo(start + from);
      await tab.run(() => new Promise((resolve) => setTimeout(resolve, 200)));
      await tab.run(go);
      expectNear((await tab.box('.rps-pin')).y, 20);
    });
  }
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

test('cards of different heights that stick at different places each play until the next sticks', async () => {
  await tab.open('SteppedStack');
  for (const [top, first, second] of [
    [100, 0, 0],
    [235, 50, 0],
    [455, 100, 50],
    [900, 100, 100],
  ]) {
    await tab.scrollTo(top);
    await expectAt('#card0', 'x', first);
    await expectAt('#card1', 'x', second);
  }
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
