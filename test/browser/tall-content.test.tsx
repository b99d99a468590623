import { act } from '@testing-library/react';
import { useState } from 'react';
import { Layer, Parallax, ParallaxConfig, ParallaxScene } from 'react-parallax-scene';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { boxOf } from './support/entrance.js';
import {
  byId,
  countGapPixels,
  frames,
  GAP,
  recordErrors,
  scrollTo,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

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
  const { x, y, width: across, height } = boxOf(id);
  return byId(id).contains(document.elementFromPoint(x + across / 2, y + height / 2));
};

const Page = ({ children, paused = false, extra = null, ...scene }) => (
  <ParallaxConfig paused={paused}>
    <ParallaxScene height={300} {...scene}>
      {children}
      {extra}
    </ParallaxScene>
    <div style={{ height: 1500 }} />
  </ParallaxConfig>
);
const PIN = { scroll: 'pin', distance: 1000 };

const text = (
  <>
    <p data-testid="first" style={{ height: 480, margin: 0, flex: 'none' }}>
      Text
    </p>
    <a data-testid="last" href="#a" style={{ display: 'block', height: 20, flex: 'none' }}>
      Link
    </a>
  </>
);
const inParallax = (y) => (
  <Parallax y={y} opacity={[0.5, 1]}>
    {text}
  </Parallax>
);

const inWrapper = (justifyContent, content = text) => (
  <div style={{ height: '100%', display: 'flex', flexDirection: 'column', justifyContent }}>
    {content}
  </div>
);

describe('text that is taller than its scene can be read from its start to its end', () => {
  test.each([
    ['in a hero', {}, { align: 'center', depth: 0.4 }, text],
    ['at the foot of a hero', {}, { align: 'bottom' }, text],
    ['in a wrapper that centres it', {}, {}, inWrapper('center')],
    ['in a wrapper that keeps it at the foot', {}, {}, inWrapper('flex-end')],
    ['in a layer with overscan', {}, { overscan: 1.1 }, text],
    [
      'in a paused story, beside a chapter',
      {
        ...PIN,
        paused: true,
        extra: (
          <Layer opacity={[1, 0]} align="right">
            Chapter
          </Layer>
        ),
      },
      {},
      text,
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
    await poll(() => boxOf('first').top).toBe(0);
    await scrollToEnd('last');
    await poll(() => boxOf('last').bottom).toBe(300);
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
    await poll(() => boxOf('first').top).toBe(30);
    await untilAsleep();
  });

  test('when a component in it renders it late', async () => {
    let arrive;
    function Late() {
      const [content, setContent] = useState(null);
      arrive = () => setContent(text);
      return inWrapper('start', content);
    }
    await show(
      <Page>
        <Layer>
          <Late />
        </Layer>
      </Page>,
    );
    await frames(10);
    act(arrive);
    await scrollToEnd('last');
  });

  test('below a header, and with what hangs out at the layer’s side', async () => {
    await show(
      <Page>
        <Layer top={64} left={100} width={300}>
          {text}
          <b data-testid="badge" style={{ position: 'absolute', left: '100%', top: 10 }}>
            New
          </b>
        </Layer>
      </Page>,
    );
    await expect.poll(() => scrollerAround(byId('last'))).toBeTruthy();
    expect([boxOf('first').top, isHit('badge')]).toEqual([64, true]);
    await scrollToEnd('last');
    await poll(() => boxOf('last').bottom).toBe(300);
  });

  test('with the layer’s picture behind all of it', async () => {
    await show(
      <Page data-testid="scene" style={GAP}>
        <Layer src={swatch('#00f')} depth={0.3}>
          {text}
        </Layer>
      </Page>,
    );
    await scrollToEnd('last');
    expect(await countGapPixels(byId('scene'))).toBe(0);
  });

  test('and no further than that, beside a photo that fills the layer', async () => {
    const photo = <img alt="" src={swatch('#00f', 100, 2000).src} style={{ height: '100%' }} />;
    await show(
      <Page>
        <Layer>
          <div style={{ display: 'flex', height: '100%' }}>
            <div>{text}</div>
            {photo}
          </div>
        </Layer>
      </Page>,
    );
    await scrollToEnd('last');
    await poll(() => boxOf('last').bottom).toBe(300);
  });

  test('by a smooth scroll, while a counter in it runs', async () => {
    await show(
      <Page>
        <Layer align="center">
          <b data-testid="count">0</b>
          {text}
        </Layer>
      </Page>,
    );
    await expect.poll(() => scrollerAround(byId('last'))).toBeTruthy();
    scrollerAround(byId('last')).scrollTo({ top: 999, behavior: 'smooth' });
    const timer = setInterval(() => byId('count').textContent++, 20);
    onTestFinished(() => clearInterval(timer));
    await poll(() => boxOf('last').bottom).toBe(300);
  });

  test('and a pause keeps the reader’s place in it', async () => {
    const page = (paused) => (
      <Page {...PIN} paused={paused}>
        <Layer align="center">{text}</Layer>
      </Page>
    );
    const view = await show(page(false));
    await scrollToEnd('last');
    scrollerAround(byId('last')).scrollTop = 50;
    for (const paused of [true, false]) {
      view.rerender(page(paused));
      await frames(10);
      expect(boxOf('first').top).toBe(-50);
    }
  });

  test('and a <Parallax> in it still follows the page', async () => {
    await show(
      <Page scroll={false}>
        <Layer>
          <Parallax data-testid="moved" scroll="page" x={[0, 1000]}>
            {text}
          </Parallax>
        </Layer>
      </Page>,
    );
    await scrollToEnd('last');
    await scrollTo(100);
    await poll(() => boxOf('moved').x).toBe(100_000 / (1800 - innerHeight));
  });

  test('and the page gets no error from an observer when it mounts again', async () => {
    const errors = recordErrors();
    const page = (key) => (
      <Page key={key}>
        <Layer>{text}</Layer>
      </Page>
    );
    const view = await show(page(1));
    await scrollToEnd('last');
    view.rerender(page(2));
    await scrollToEnd('last');
    expect(errors).toEqual([]);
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
  [
    'a drawing that has a title',
    {},
    { align: 'bottom' },
    <svg key="" data-testid="first" width={100} height={500}>
      <title>Hills</title>
    </svg>,
    -200,
  ],
  [
    'lettering that is decoration',
    {},
    { align: 'center' },
    <div key="" aria-hidden>
      {text}
    </div>,
    -100,
  ],
  [
    'a title in a box that is too tall',
    {},
    { align: 'center' },
    <div key="" style={{ padding: 200 }}>
      {title()}
    </div>,
    100,
  ],
  [
    'text that the site has scaled to fit',
    {},
    { align: 'center' },
    <div key="" style={{ scale: 0.5 }}>
      {text}
    </div>,
    25,
  ],
  [
    'text that shrinks to fit',
    PIN,
    { align: 'center' },
    <Parallax key="" scale={[1, 0.3]}>
      {text}
    </Parallax>,
    -100,
  ],
  [
    'text in a scroller of its own',
    {},
    {},
    <div key="" data-testid="first" style={{ height: '100%', overflow: 'auto' }}>
      <p style={{ paddingTop: 600 }}>Text</p>
    </div>,
    0,
  ],
  [
    'a log that clips its own old lines',
    {},
    {},
    <div key="" style={{ height: '100%', overflow: 'hidden' }}>
      {inWrapper('flex-end')}
    </div>,
    -200,
  ],
  ['a backdrop', { scroll: 'page' }, { align: 'center' }, text, -100],
  [
    'a column that a <Parallax> rolls through a scene',
    {},
    {},
    <Parallax key="" scroll="page" y={[0, -200]}>
      {text}
    </Parallax>,
    0,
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
  await poll(() => boxOf('first').top).toBe(top);
  expect(scrollerAround(byId('first'))).toBeUndefined();
});

test('a scroller in a layer keeps its place when the text in it changes', async () => {
  const page = (message) => (
    <Page>
      <Layer>
        <div data-testid="chat" style={{ height: '100%', overflow: 'auto' }}>
          {text}
          {message}
        </div>
      </Layer>
    </Page>
  );
  const view = await show(page('Hello'));
  await frames(20);
  byId('chat').scrollTop = 150;
  view.rerender(page('Goodbye'));
  await frames(10);
  expect(byId('chat').scrollTop).toBe(150);
});

test('text that grows in a wrapper of the layer’s height can be scrolled', async () => {
  const page = (height) => (
    <Page>
      <Layer>
        {inWrapper(
          'start',
          <>
            <div style={{ height, flex: 'none' }} />
            {title({ flex: 'none' })}
          </>,
        )}
      </Layer>
    </Page>
  );
  const view = await show(page(0));
  await frames(10);
  view.rerender(page(400));
  await scrollToEnd('first');
  await poll(() => boxOf('first').bottom).toBe(300);
});

test('a layer of many items is measured once for all of them', async () => {
  const measure = vi.spyOn(Range.prototype, 'selectNodeContents');
  const items = Array.from({ length: 200 }, (_, index) => (
    <b key={index} style={{ float: 'left' }}>
      {index}
    </b>
  ));
  await show(
    <Page>
      <Layer>{items}</Layer>
    </Page>,
  );
  await expect.poll(() => measure.mock.calls.length).toBeGreaterThan(0);
  await frames(10);
  expect(measure.mock.calls.length).toBeLessThan(4);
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
    await poll(() => boxOf(3).right).toBe(width());
    expect([boxOf(3).bottom, isHit(3)]).toEqual([300, true]);

    view.rerender(<Gallery paused />);
    await frames(10);
    await scrollToEnd(3);
    await poll(() => boxOf(3).right).toBe(width());
    await poll(() => boxOf(3).bottom).toBe(300);
  });

  test.each([
    ['can be scrolled where much of a photo is cut off', 500, true],
    ['is left alone where only the edge of a photo is', 340, false],
  ])('%s', async (_, height, scrolls) => {
    await show(
      <Page scroll="pin" distance="auto" pan={{ x: 'content' }}>
        <Layer>
          <img data-testid="photo" alt="" src={swatch('#00f', 2000, height).src} />
        </Layer>
      </Page>,
    );
    await poll(() => document.querySelector('.rps-pin').offsetHeight).toBe(2300 - width());
    await frames(20);
    await expect.poll(() => !!scrollerAround(byId('photo'))).toBe(scrolls);
  });

  test('Tab takes the page to each item, and the row then goes back to its start', async () => {
    await show(<Gallery />);
    await scrollToEnd(3);
    byId(0).focus();
    for (const index of [1, 2, 3]) {
      await userEvent.tab();
      await expect.poll(() => isHit(index) && boxOf(index).right <= width() + 40).toBe(true);
    }
    await frames(20);
    expect(scrollY).toBeGreaterThan(travel() - 41);
    byId(3).blur();
    await scrollTo(0);
    expect(boxOf(0).x).toBe(0);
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
      </Layer>
    </Page>,
  );
  await scrollToEnd(3);
  await scrollTo(top);
  await poll(() => boxOf(3).x).toBe(0);
  await poll(() => boxOf(3).bottom).toBe(300);
  expect(isHit(3)).toBe(true);
});

describe('a pinned scene in a scroller', () => {
  const App = ({ main = {}, dir = 'ltr', children = null, ...scene }) => (
    <main data-testid="main" dir={dir} style={{ height: 320, overflow: 'auto', ...main }}>
      <style>{'.low{height:200px}'}</style>
      <ParallaxScene data-testid="scene" scroll="pin" distance={1000} {...scene}>
        <Layer align="bottom" opacity={[1, 0.5]}>
          {title()}
        </Layer>
        {children}
      </ParallaxScene>
      {scene.distance !== 0 && <div data-testid="after" style={{ height: 2000 }} />}
    </main>
  );

  test.each([
    ['is as tall as that', {}, 320],
    ['leaves out its padding', { main: { paddingTop: 20, boxSizing: 'border-box' } }, 300],
    ['leaves out a header', { style: { top: 64 } }, 256],
    ['grows with its children', { children: <div style={{ height: 900 }}>Text</div> }, 900],
    ['crops them if it is told to', { children: text, style: { overflow: 'hidden' } }, 320],
    ['does not grow with credits', { children: <div>{inParallax([0, -200])}</div> }, 320],
    ['does not grow with a photo', { children: picture }, 320],
    ['keeps a given height', { height: 400 }, 400],
    ['keeps the height of a class', { className: 'low' }, 200],
  ])('%s', async (_, props, height) => {
    await show(<App {...props} />);
    await frames(10);
    await scrollTo(500, byId('main'));
    await poll(() => boxOf('scene').height).toBe(height);
    expect(boxOf('first').bottom).toBe(boxOf('scene').bottom);
  });

  test('follows its size, and comes to rest when it leaves nothing to scroll', async () => {
    const view = await show(<App distance={0} />);
    await poll(() => boxOf('scene').height).toBe(320);
    view.rerender(<App distance={0} main={{ height: 250 }} />);
    await poll(() => boxOf('scene').height).toBe(250);
    await untilAsleep();
    expect(boxOf('scene').height).toBe(250);
  });

  test('follows a scroller whose height comes from its content', async () => {
    const app = (maxHeight) => <App distance={0} main={{ height: 'auto', maxHeight }} />;
    const view = await show(app(300));
    await poll(() => boxOf('scene').height).toBe(300);
    view.rerender(app(600));
    await poll(() => boxOf('scene').height).toBe(600);
    await untilAsleep();
  });

  test.each([600, 2000])('leaves a scroll of %i that a router restores', async (top) => {
    const view = await show(<App />);
    await poll(() => boxOf('scene').height).toBe(320);
    view.rerender(<App key="back" />);
    byId('main').scrollTop = top;
    await frames(10);
    expect([boxOf('scene').height, byId('main').scrollTop]).toEqual([320, top]);
  });

  test.each(['ltr', 'rtl'])('is as wide as one that scrolls sideways, in %s', async (dir) => {
    const main = { width: 300, paddingInlineStart: 40, boxSizing: 'content-box' };
    await show(<App axis="x" height={200} distance={0} dir={dir} main={main} />);
    await poll(() => boxOf('scene').width).toBe(300);
  });
});
