import { Layer, Parallax, ParallaxConfig, ParallaxScene } from 'react-parallax-scene';
import { describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { byId, frames, scrollTo, show, swatch, untilAsleep } from './support/index.js';

const box = (id) => byId(id).getBoundingClientRect();
const poll = (read) => expect.poll(() => Math.round(read()) + 0, { timeout: 4000 });
const width = () => document.documentElement.clientWidth;

/** The box in a scene that a reader can scroll up and down, around an element. */
function scrollerAround(element) {
  const parent = element.parentElement;
  if (parent.matches('.rps-scene')) return undefined;
  const scrolls = getComputedStyle(parent).overflowY === 'auto';
  return scrolls && parent.scrollHeight > parent.clientHeight ? parent : scrollerAround(parent);
}

async function scrollToEnd(id) {
  await expect.poll(() => scrollerAround(byId(id)), { timeout: 4000 }).toBeTruthy();
  scrollerAround(byId(id)).scrollTop = 9999;
}

const isHit = (id) => {
  const { x, y, width: across, height } = box(id);
  return byId(id).contains(document.elementFromPoint(x + across / 2, y + height / 2));
};

const Page = ({ children, paused = false, ...scene }) => (
  <ParallaxConfig paused={paused}>
    <ParallaxScene height={300} {...scene}>
      {children}
    </ParallaxScene>
    <div style={{ height: 1500 }} />
  </ParallaxConfig>
);
const PIN = { scroll: 'pin', distance: 1000 };

const text = (
  <>
    <p data-testid="first" style={{ height: 480, margin: 0 }}>
      Text
    </p>
    <a data-testid="last" href="#a" style={{ display: 'block', height: 20 }}>
      Link
    </a>
  </>
);
const inParallax = (y) => (
  <Parallax y={y} opacity={[0.5, 1]}>
    {text}
  </Parallax>
);

describe('text that is taller than its scene can be read from its start to its end', () => {
  test.each([
    ['in a hero', {}, { align: 'center', depth: 0.4 }, text],
    ['at the foot of a hero', {}, { align: 'bottom' }, text],
    [
      'in a wrapper that fills the layer',
      {},
      {},
      <div key="" style={{ height: '100%' }}>
        {text}
      </div>,
    ],
    ['in a story', PIN, { align: 'center' }, text],
    ['in a chapter', PIN, { align: 'center', y: [40, 0] }, text],
    ['in a chapter that rises by a percentage', PIN, { align: 'center', y: ['10%', 0] }, text],
    ['in a <Parallax> in a story', PIN, { align: 'center' }, inParallax([40, 0])],
    ['in a <Parallax> that is paused', { ...PIN, paused: true }, {}, inParallax([0, -200])],
  ])('%s', async (_, scene, layer, content) => {
    await show(
      <Page {...scene}>
        <Layer {...layer}>{content}</Layer>
      </Page>,
    );
    if (scene.scroll) await scrollTo(1000);
    await poll(() => box('first').top).toBe(0);
    await scrollToEnd('last');
    await poll(() => box('last').bottom).toBe(300);
    expect(isHit('last')).toBe(true);
  });

  test('once it has grown, and no longer when the scene has', async () => {
    const page = (height, content) => (
      <Page height={height}>
        <Layer align="center">{content}</Layer>
      </Page>
    );
    const view = await show(page(300, <h1>Short</h1>));
    view.rerender(page(300, text));
    await scrollToEnd('last');
    view.rerender(page(560, text));
    await poll(() => box('first').top).toBe(30);
    await untilAsleep();
  });
});

const title = (style) => (
  <p data-testid="first" style={{ height: 100, margin: 0, ...style }}>
    Title
  </p>
);
const decoration = <div style={{ position: 'absolute', width: 900, height: 900 }} />;
const picture = <img data-testid="first" alt="" src={swatch('#00f', 100, 500).src} />;

test.each([
  ['credits that the layer rolls', PIN, { align: 'center', y: [150, -150] }, text, 50],
  ['credits that a <Parallax> rolls', PIN, { align: 'center' }, inParallax(['20%', '-20%']), 0],
  [
    'a title over tall decoration',
    PIN,
    { align: 'center', opacity: [1, 0] },
    <>
      {decoration}
      {title()}
    </>,
    100,
  ],
  [
    'a title that is sunk into the edge',
    {},
    { align: 'bottom' },
    title({ marginBottom: -40 }),
    240,
  ],
  [
    'text that only its padding would not fit',
    {},
    { align: 'center', style: { padding: 120 } },
    title(),
    100,
  ],
  ['a picture', {}, { align: 'center' }, picture, -100],
  ['text that is decoration', {}, { align: 'center', 'aria-hidden': true }, text, -100],
])('left as it is: %s', async (_, scene, layer, content, top) => {
  await show(
    <Page {...scene}>
      <Layer {...layer}>{content}</Layer>
    </Page>,
  );
  await frames(20);
  await poll(() => box('first').top).toBe(top);
  expect(scrollerAround(byId('first'))).toBeUndefined();
});

test('a <Parallax> that rolls a long column through a scene still follows the page', async () => {
  await show(
    <Page>
      <Layer>
        <Parallax scroll="page" y={[0, -200]}>
          {text}
        </Parallax>
      </Layer>
    </Page>,
  );
  await frames(20);
  expect(scrollerAround(byId('first'))).toBeUndefined();
});

const row = (itemWidth) => (
  <div style={{ display: 'flex', width: 'max-content' }}>
    {[0, 1, 2, 3].map((index) => (
      <div key={index} style={{ width: itemWidth, paddingTop: 480 }}>
        <a
          data-testid={index}
          href="#a"
          style={{ display: 'block', height: 20 }}
          aria-label="Buy"
        />
      </div>
    ))}
  </div>
);

describe('a gallery whose items are taller than its scene', () => {
  const Gallery = (scene) => (
    <Page scroll="pin" distance="auto" pan={{ x: 'content' }} {...scene}>
      <Layer align="left">{row(400)}</Layer>
    </Page>
  );
  const travel = () => 1600 - width();

  test('shows the foot of its last item, also after a pause', async () => {
    const view = await show(<Gallery />);
    await scrollToEnd(3);
    await scrollTo(travel());
    await poll(() => box(3).right).toBe(width());
    expect([box(3).bottom, isHit(3)]).toEqual([300, true]);

    view.rerender(<Gallery paused />);
    await frames(10);
    await scrollToEnd(3);
    await poll(() => box(3).right).toBe(width());
    await poll(() => box(3).bottom).toBe(300);
  });

  test('Tab takes the page to each item, and the row then goes back to its start', async () => {
    await show(<Gallery />);
    await scrollToEnd(3);
    byId(0).focus();
    for (const index of [1, 2, 3]) {
      await userEvent.tab();
      await expect.poll(() => isHit(index) && box(index).right <= width() + 40).toBe(true);
    }
    await frames(20);
    expect(scrollY).toBeGreaterThan(travel() - 41);
    byId(3).blur();
    await scrollTo(0);
    expect(box(0).x).toBe(0);
  });
});

test.each([
  ['in a story', PIN, 1000],
  ['at a depth', { scroll: 'exit' }, 0],
])('tall slides %s are not cut off at the side', async (_, scene, top) => {
  const x = top ? [0, -3 * width()] : [-3 * width(), 0];
  await show(
    <Page {...scene}>
      <Layer x={x} depth={0.3}>
        {row(width())}
        <span style={{ position: 'absolute', top: 0 }}>Slides</span>
      </Layer>
    </Page>,
  );
  await scrollToEnd(3);
  await scrollTo(top);
  await poll(() => box(3).x).toBe(0);
  await poll(() => box(3).bottom).toBe(300);
  expect(isHit(3)).toBe(true);
});

describe('a pinned scene in a scroller', () => {
  const App = ({ main = {}, ...scene }) => (
    <main data-testid="main" style={{ height: 320, overflow: 'auto', ...main }}>
      <style>{'.low{height:200px}'}</style>
      <ParallaxScene data-testid="scene" scroll="pin" distance={1000} {...scene}>
        <Layer align="bottom" opacity={[1, 0.5]}>
          {title()}
        </Layer>
      </ParallaxScene>
    </main>
  );

  test.each([
    ['is as tall as that', {}, 320],
    ['leaves out its padding', { main: { paddingTop: 20, boxSizing: 'border-box' } }, 300],
    ['keeps a given height', { height: 400 }, 400],
    ['keeps the height of a class', { className: 'low' }, 200],
  ])('%s', async (_, props, height) => {
    await show(<App {...props} />);
    await frames(10);
    await scrollTo(500, byId('main'));
    await poll(() => box('scene').height).toBe(height);
    expect(box('first').bottom).toBe(box('scene').bottom);
  });

  test('follows its size, and comes to rest when it leaves nothing to scroll', async () => {
    const view = await show(<App distance={0} />);
    await poll(() => box('scene').height).toBe(320);
    view.rerender(<App distance={0} main={{ height: 250 }} />);
    await poll(() => box('scene').height).toBe(250);
    await untilAsleep();
    expect(box('scene').height).toBe(250);
  });

  test('is as wide as one that scrolls sideways', async () => {
    await show(<App axis="x" height={200} main={{ width: 300 }} />);
    await poll(() => box('scene').width).toBe(300);
  });
});
