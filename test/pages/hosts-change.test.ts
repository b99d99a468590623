import { describe, expect, test } from 'vitest';
import { eventually, isGap } from '../engines/support/index.js';
import { openHostTab } from './hosts/support.js';

const { tab, expectScrolled } = openHostTab();

const restyle = (selector, style) =>
  tab.run((target, rules) => void Object.assign(probe.find(target).style, rules), selector, style);

// The hidden overflow takes the timeline away, so that script draws in every engine.
describe.for([
  ['a plain page', ''],
  ['a page drawn by script', '#tab{overflow-x:hidden}'],
  ['a page of fixed height drawn by script', '#tab{overflow-x:hidden}html,body,#root{height:100%}'],
])('in %s, a scene is right', ([, css]) => {
  test('when content above it grows', async () => {
    await tab.open('Changing', { css });
    await tab.scrollTo(260);
    await expectScrolled(160);
    await restyle('#above', { height: '220px' });
    await expectScrolled(40);
  });

  test('when content is put in above it', async () => {
    await tab.open('Changing', { css });
    await tab.scrollTo(260);
    await expectScrolled(160);
    await tab.run(() =>
      probe.find('#above').insertAdjacentHTML('afterend', '<div style="height:120px"></div>'),
    );
    await expectScrolled(40);
  });

  test('when it starts in a hidden tab', async () => {
    await tab.open('Changing', { css, hidden: true });
    await tab.scrollTo(220);
    for (const hidden of [false, true, false]) {
      await tab.run((value) => void (probe.find('#tab').hidden = value), hidden);
      await (hidden ? tab.frames() : expectScrolled(120));
    }
  });

  test('when its container resizes', async () => {
    await tab.open('Changing', { css: `${css}#column{width:200px}` });
    await tab.scrollTo(220);
    for (const width of [760, 333]) {
      await restyle('#column', { width: `${width}px` });
      await expectScrolled(120);
      expect((await tab.box('#scene')).width).toBe(width);
    }
  });
});

test('a scene is right when its wrapper starts or stops scrolling', async () => {
  await tab.open('Wrapped');
  await restyle('main', { height: '500px', overflow: 'auto' });
  await tab.scrollTo(220, 'main');
  await expectScrolled(120);
  await restyle('main', { height: '' });
  await tab.scrollTo(140);
  await expectScrolled(40);
});

test('a scene holds its place while a modal locks the page’s scroll', async () => {
  await tab.open('Wrapped');
  await tab.scrollTo(220);
  await restyle('body', { position: 'fixed', top: '-220px', width: '100%' });
  await tab.frames(5);
  await expectScrolled(120);
});

describe('when the view’s height changes during a scroll', () => {
  test('an "exit" scene does not move', async () => {
    await tab.open('Picture');
    for (const [height, distance] of [
      [600, 60],
      [680, 90],
      [600, 120],
    ]) {
      await tab.resize(800, height);
      await tab.scrollTo(700 + distance);
      await expectScrolled(distance);
    }
  });

  test('a "cover" scene stays centred on the view and shows no gap', async () => {
    await tab.open('Picture', { scroll: 'cover' });
    for (const [height, scrolled] of [
      [600, 450],
      [680, 500],
      [600, 700],
    ]) {
      await tab.scrollTo(scrolled);
      await tab.resize(800, height);
      await expectScrolled(scrolled - 900 + height / 2);
    }
  });

  test('a toolbar, which changes only innerHeight, moves nothing', async () => {
    await tab.open('Picture', { scroll: 'cover' });
    await tab.scrollTo(640);
    await tab.run(() => {
      const { get } = Object.getOwnPropertyDescriptor(window, 'innerHeight');
      Object.defineProperty(window, 'innerHeight', { get: () => get.call(window) + 80 });
      dispatchEvent(new Event('resize'));
    });
    await tab.scrollTo(660);
    await expectScrolled(60);
    expect((await tab.pixels()).where(isGap).count).toBe(0);
  });
});

test('a scene is right after a route change, and on going back', async () => {
  await tab.open('Routes');
  await tab.scrollTo(220);
  await expectScrolled(120);
  await tab.run(() => void (location.hash = 'next'));
  await tab.scrollTo(760);
  await expectScrolled(60);
  await tab.back();
  await eventually(async () => expect(await tab.run(() => scrollY)).toBe(220));
  await expectScrolled(120);
});

test('a scene is right on coming back from another page with the scroll restored', async () => {
  await tab.open('Wrapped');
  await tab.scrollTo(220);
  await tab.open('Picture');
  await tab.back();
  await eventually(async () => expect(await tab.run(() => scrollY)).toBe(220));
  await expectScrolled(120);
});

describe('a scene leaves the page alone:', () => {
  const overflow = () =>
    tab.run(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });

  test.for(['ltr', 'rtl'])('it adds no scrollbar and shifts nothing (%s)', async (dir) => {
    await tab.open('Busy', {}, { wait: true, dir });
    const boxes = () => Promise.all(['#scene', '#under', '#after'].map(tab.box));
    const before = await boxes();
    expect(await overflow()).toEqual([0, 0]);
    await tab.run(() => hydrate());
    await eventually(async () => {
      for (const x of [780, 790]) await tab.moveMouse(x, 390);
      expect((await tab.box('#inside')).y).toBeLessThan(170);
    });
    expect(await overflow()).toEqual([0, 0]);
    expect(await boxes()).toEqual(before);
  });

  test('it swallows no click', async () => {
    await tab.open('Busy');
    for (const id of ['under', 'after', 'inside']) {
      await eventually(async () => {
        const { x, y, width, height } = await tab.box(`#${id}`);
        await tab.click(Math.round(x + width / 2), Math.round(y + height / 2));
        expect(await tab.run(() => window.clicked)).toBe(id);
      });
    }
  });
});
