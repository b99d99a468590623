import { expect, test } from 'vitest';
import { eventually, expectNear, openTab } from './support/index.js';

const tab = openTab(new URL('content-pages.tsx', import.meta.url));
const expectTop = (selector, y) =>
  eventually(async () => expectNear((await tab.box(selector)).y, y));

test('a finished entrance frees what is fixed in it, and plays back', async () => {
  await tab.open('Entrance');
  for (let round = 0; round < 2; round++) {
    await tab.scrollTo(700);
    await expectTop('#overlay', 0);
    await tab.scrollTo(450);
    await expectTop('#card', 550 + 24);
  }
  await tab.scrollTo(0);
  await expectTop('#card', 1000);
});

test('keyframes finish in a footer', async () => {
  await tab.open('Entrance');
  await eventually(async () => {
    await tab.scrollTo(1e5);
    expectNear((await tab.box('#footer')).y, 500);
    expectNear(await tab.run(() => scrollY), 1600);
  });
});

test('a story pins where html and body have hidden overflow', async () => {
  await tab.open('Story');
  await tab.scrollTo(1000);
  await expectTop('#story', 0);
  await eventually(async () => expectNear((await tab.box('#slide')).x, 50));
});

const opacityOf = (selector) =>
  tab.run((each) => +getComputedStyle(probe.find(each)).opacity, selector);

test('what plays once starts before hydration, is not restarted by it, and is all shown with no script', async () => {
  await tab.open('Once', { duration: 1000 }, { wait: true });
  await eventually(async () => expect(await opacityOf('#card')).toBe(1));
  await tab.run(() => {
    for (const animation of probe.find('#headline').getAnimations()) animation.currentTime = 9e5;
    hydrate();
  });
  await eventually(async () => expect(await opacityOf('#card')).toBe(0));
  expect(await opacityOf('#headline')).toBeGreaterThan(0.9);
  await tab.scrollTo(800);
  await eventually(async () => expect(await opacityOf('#card')).toBe(1));
  await expectTop('#card', 300);
});

test('a poster leans, with its title standing out', async () => {
  await tab.open('Poster');
  let step = 0;
  await eventually(async () => {
    await tab.moveMouse(298 + (step++ % 2), 200);
    const { x, width } = await tab.box('#title');
    expectNear(x + width / 2, 150 + 22, 2);
  });
});

test('a custom property is interpolated', async () => {
  await tab.open('Custom');
  await tab.scrollTo(450);
  await eventually(async () => expectNear((await tab.box('#bar')).width, 100));
});
