import { expect, test } from 'vitest';
import { ENGINE, eventually, expectNear } from '../engines/support/index.js';
import { openHostTab } from './hosts/support.js';

const { tab, expectScrolled } = openHostTab();

const scroller = '#scroller';
const half = { transform: 'scale(0.5)', transformOrigin: '0 0' };
const css = (text) => ({ page: 'Wrapped', props: { css: text } });
const wrapper = (style) => ({ page: 'Wrapped', props: { style } });
const cell = (style) => ({ page: 'InCell', props: { style } });

/** `start` is how far the page scrolls before the scene's top leaves the view. */
const HOSTS = {
  'in a nested scroller': { page: 'Nested', scroller },
  'in a scroller with scroll padding': {
    page: 'Nested',
    props: { scroller: { scrollPadding: 80 } },
    scroller,
  },
  'in a scroller with padding': {
    page: 'Nested',
    props: { scroller: { paddingTop: 40 } },
    scroller,
    start: 140,
  },
  'in a scaled scroller': { page: 'Nested', props: { style: half }, scroller, scale: 0.5, unit: 1 },
  'in a dialog': { page: 'Dialog', scroller },
  'under overflow-x: hidden on a wrapper': wrapper({ overflowX: 'hidden' }),
  'under overflow-x: hidden on body': css('body{overflow-x:hidden}'),
  'under overflow-x: hidden on html and body': css('html,body{overflow-x:hidden}'),
  'in a body that scrolls': {
    ...css('html,body{overflow-x:hidden;height:100%}'),
    scroller: 'body',
  },
  'under a moved ancestor': { ...wrapper({ transform: 'translate(0,60px)' }), start: 160 },
  'under a scaled ancestor': { ...wrapper(half), start: 50, scale: 0.5 },
  'under a zoomed ancestor': { ...wrapper({ zoom: 0.5 }), start: 50, scale: 0.5 },
  'in a flex row': cell({ display: 'flex' }),
  'in a centred flex column': cell({
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
  }),
  'in a grid cell': cell({ display: 'grid', gridTemplateColumns: 'auto 1fr' }),
  'in a shadow root': { page: 'Shadow' },
  'slotted into a scroller in a shadow root': {
    page: 'Shadow',
    props: { slotted: true },
    scroller,
  },
  'in an iframe, through a portal': { page: 'Frame', scroller },
  'in a right-to-left page': { page: 'Wrapped', query: { dir: 'rtl' } },
  'under Tailwind’s preflight': { page: 'Wrapped', props: { link: '/tailwind.css' } },
  'under Bootstrap’s reboot': { page: 'Wrapped', props: { link: '/bootstrap.css' } },
  'as content of another scene': { page: 'OneInAnother' },
  // The outer layer takes half of the scroll, so the inner scene leaves the view half as fast.
  'in a layer of another scene': { page: 'OneInAnother', props: { inLayer: true }, unit: 2 },
};

test.for(Object.keys(HOSTS))('a scene is right %s', async (name, { skip }) => {
  skip(ENGINE === 'webkit' && name.includes('zoomed'), 'WebKit reports boxes without their zoom');
  const { page, props, query, start = 100, scale = 1, unit = scale, ...host } = HOSTS[name];
  await tab.open(page, props, query);
  await expectScrolled(0, { scale });
  for (const distance of [120, 40]) {
    await tab.scrollTo(start + distance * unit, host.scroller);
    await expectScrolled(distance, { scale });
  }
  const spare = await tab.run((selector) => {
    const { scrollWidth, clientWidth } = probe.find(selector);
    return scrollWidth - clientWidth;
  }, host.scroller ?? 'html');
  expect(spare).toBe(0);
});

test('a scene in a scroller or a dialog takes no notice of the page’s scroll', async () => {
  await tab.open('Nested');
  await tab.scrollTo(200);
  await expectScrolled(0);
  await tab.open('Dialog', { short: true });
  await tab.scrollTo(500);
  await expectScrolled(0);
});

test('a sticky scene holds still while it is stuck, and moves as it leaves', async () => {
  await tab.open('Sticky');
  await tab.scrollTo(400);
  await expectScrolled(0);
  await tab.scrollTo(820);
  await expectScrolled(120);
});

test.for([{ display: 'flex' }, { display: 'grid', gridTemplateColumns: 'auto 1fr' }])(
  'a scene with no height is 16:9 of its $display cell',
  async (style) => {
    await tab.open('InCell', { style, scene: { height: null } });
    const { x, width, height } = await tab.box('#scene');
    expect([x, x + width]).toEqual([200, (await tab.box('body')).width]);
    expectNear(height, (width * 9) / 16);
  },
);

test('Tailwind’s utilities win over the scene’s defaults', async () => {
  await tab.open('Utilities');
  await expectScrolled(0);
  expect(await tab.box('#scene')).toEqual({ x: 0, y: 0, width: 400, height: 384 });
  const text = await tab.box('#text');
  expectNear(text.y + text.height / 2, 192);
});

test('a scene follows Lenis as it smooths the wheel', async () => {
  await tab.open('Smooth');
  await tab.run(() => {
    window.steps = new Set();
    lenis.on('scroll', () => steps.add(scrollY));
  });
  await tab.wheel(400, 300, 240);
  await eventually(async () =>
    expect(await tab.run(() => steps.size > 1 && !lenis.isScrolling)).toBe(true),
  );
  const scrolled = await tab.run(() => scrollY);
  expect(scrolled).toBeGreaterThan(150);
  await expectScrolled(scrolled - 100);
});

test('twenty scenes each follow their own place, and only those in view drift', async () => {
  await tab.open('Twenty');
  for (const id of [0, 19, 7]) {
    await tab.scrollTo(id * 700 + 60);
    await expectScrolled(60, { id });
  }
  const drifting = () =>
    document
      .getAnimations()
      .filter(({ timeline, playState }) => timeline === document.timeline && playState !== 'paused')
      .map(({ effect }) => effect.target.closest('.rps-scene').id);
  // Where script draws scroll depth, the frame loop keeps the drift for a moment after a scroll.
  await eventually(async () => expect(await tab.run(drifting)).toEqual(['scene7']));
});
