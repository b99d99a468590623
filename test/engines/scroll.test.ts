import { describe, expect, test } from 'vitest';
import { ENGINE, eventually, expectNear, isGap, isMarker, openTab } from './support/index.js';

const tab = openTab(new URL('pages.tsx', import.meta.url));

/** The marker is at `y` in the view, by layout and on the screen, and no gap shows. */
const expectMarkerAt = (y) =>
  eventually(async () => {
    expectNear((await tab.box('#marker')).y, y);
    const pixels = await tab.pixels();
    expectNear(pixels.where(isMarker).top, y);
    expect(pixels.where(isGap).count).toBe(0);
  });

const hasTimelines = () => tab.run(() => CSS.supports('view-timeline', '--a'));

test('only Firefox plays keyframes by script, so both ways are tested', async () => {
  await tab.open('Scroll', { marker: { y: [0, 40] } });
  await tab.scrollTo(100);
  await expectMarkerAt(160);
  const isScripted = await tab.run(() => !!probe.find('#scene [data-scripted]'));
  expect(isScripted).toBe(!(await hasTimelines()));
  expect(isScripted).toBe(ENGINE === 'firefox');
});

test('far down a long page the position is still exact', async () => {
  await tab.open('Scroll', { above: 250_000 });
  await tab.scrollTo(250_100);
  await expectMarkerAt(150);
});

test.for(['top', 'bottom'])('a band never leaves the %s of a "cover" scene', async (edge) => {
  await tab.open('Band', { edge });
  for (const scrolled of edge === 'top' ? [650, 800, 900, 1000] : [800, 900, 1000, 1150]) {
    await tab.scrollTo(scrolled);
    const expected = (edge === 'top' ? 1000 : 1400) - scrolled;
    await eventually(async () => expectNear((await tab.pixels()).where(isMarker)[edge], expected));
  }
});

describe.for([
  ['exit', 100],
  ['cover', 250],
])('ranges over "%s"', ([scroll, quarter]) => {
  const above = scroll === 'exit' ? 0 : 600;

  test('opacity follows the progress', async () => {
    const marker = { depth: 0, top: scroll === 'exit' ? 200 : 0, opacity: [1, 0] };
    await tab.open('Scroll', { scroll, above, marker });
    await tab.scrollTo(quarter);
    const { y } = await tab.box('#marker');
    await eventually(async () => expectNear((await tab.pixels()).at(120, y + 20)[1], 191, 3));
  });

  test('scale follows the progress', async () => {
    const marker = { depth: 0, top: scroll === 'exit' ? 200 : 100, scale: [1, 3] };
    await tab.open('Scroll', { scroll, above, marker });
    await tab.scrollTo(quarter);
    await eventually(async () => {
      const { left, right } = (await tab.pixels()).where(isMarker);
      expectNear(left, 90);
      expectNear(right, 150);
    });
  });
});

test('the server’s HTML fills the scene, and hydration changes no pixel', async () => {
  await tab.open('Scroll', { pointer: true }, { wait: true });
  await expectMarkerAt(200);
  const before = (await tab.pixels()).where(isMarker);
  await tab.run(() => hydrate());
  await tab.frames(10);
  await expectMarkerAt(200);
  expect((await tab.pixels()).where(isMarker)).toEqual(before);
});

test('a page scrolled before hydration is right already, or eases into place', async () => {
  await tab.open('Scroll', { marker: { depth: 0, y: [0, 200] } }, { wait: true });
  await tab.scrollTo(160);
  const start = (await hasTimelines()) ? 120 : 40;
  await expectMarkerAt(start);
  const path = await tab.run(async () => {
    const places = [];
    const record = () => places.push(probe.box('#marker').y);
    record();
    hydrate();
    while (!places.length || places.at(-1) < 119.5) await probe.frames(1).then(record);
    return places;
  });
  expectNear(path[0], start);
  expect(path).toEqual(path.toSorted((a, b) => a - b));
  await expectMarkerAt(120);
});

test('reduced motion has no scroll depth', async () => {
  await tab.open('Scroll', { reducedMotion: 'always' });
  await tab.scrollTo(100);
  await expectMarkerAt(100);
});

describe('height', () => {
  test.for([
    ['is 16:9 by default', {}, 360],
    ['grows from the default with content', { content: 450 }, 450],
    ['is the prop', { height: 200 }, 200],
    ['is the prop in view units', { height: '50svh' }, 300],
    ['is the prop with less content', { height: 200, content: 50 }, 200],
    ['grows from the prop with content', { height: 200, content: 450 }, 450],
    ['grows from view units with content', { height: '50svh', content: 450 }, 450],
    ['is the prop for a child that fills it', { height: 200, content: '100%' }, 200],
    ['is the prop for a photo that fills it', { height: 200, photo: true }, 200],
    [
      'grows from a style that overrules the prop',
      { height: 500, style: { height: 200 }, content: 450 },
      450,
    ],
    ['is the content for "auto"', { height: 'auto', content: 120 }, 120],
    [
      'grows from a minimum with content',
      { height: 'auto', style: { minHeight: 200 }, content: 450 },
      450,
    ],
    [
      'is a minimum with less content',
      { height: 'auto', style: { minHeight: 200 }, content: 50 },
      200,
    ],
    ['comes from a class', { className: 'tall' }, 500],
  ])('%s', async ([, props, height]) => {
    await tab.open('Sized', props);
    const expectBox = async () =>
      expect(await tab.box('#scene')).toEqual({ x: 0, y: 0, width: 640, height });
    // In Firefox it is script that lets content outgrow the prop.
    const needsScript = ENGINE === 'firefox' && props.content === 450 && props.height;
    await (needsScript ? eventually(expectBox) : expectBox());
    await eventually(async () => {
      const pixels = await tab.pixels();
      expect(pixels.at(320, height - 1)).toEqual([0, 0, 255]);
      expect(pixels.at(320, height)).toEqual([255, 255, 255]);
    });
  });

  test('leaves the scroll where it is when the window changes its width', async () => {
    await tab.open('Sized', { height: 200, content: 450 });
    await eventually(async () => expect((await tab.box('#scene')).height).toBe(450));
    await tab.run(() =>
      document.body.insertAdjacentHTML('beforeend', '<p style="height:3000px">Below</p>'),
    );
    await tab.scrollTo(300);
    await tab.resize(700, 600);
    await tab.frames(5);
    expect(await tab.box('#scene')).toMatchObject({ y: -300, height: 450 });
  });

  test('shrinks back to the prop with its content', async () => {
    const expectHeight = (height) =>
      eventually(async () => expect((await tab.box('#scene')).height).toBe(height));
    await tab.open('Sized', { height: 200, content: 450 });
    await expectHeight(450);
    await tab.run(() => void (probe.find('#scene').lastChild.style.height = '50px'));
    await expectHeight(200);
  });
});
