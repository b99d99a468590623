import { test } from 'vitest';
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
