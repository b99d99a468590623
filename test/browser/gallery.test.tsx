import { useState } from 'react';
import { Layer, Parallax, ParallaxConfig, ParallaxScene } from 'react-parallax-scene';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { byId, moveMouse, scrollTo, settle, show, sizeWindow, swatch } from './support/index.js';

const box = (id) => byId(id).getBoundingClientRect();
const width = () => document.documentElement.clientWidth;
const distance = () => document.querySelector('.rps-pin').offsetHeight - innerHeight;
const poll = (read) => expect.poll(() => Math.round(read()) + 0);

function Gallery({ count = 8, dir = 'ltr', paused = false, extra = null, ...scene }) {
  return (
    <ParallaxConfig paused={paused}>
      <div dir={dir} style={{ paddingBottom: 2000 }}>
        <ParallaxScene scroll="pin" distance="auto" pan={{ x: 'content' }} {...scene}>
          <Layer align="top">
            <h2 data-testid="heading">Prints</h2>
          </Layer>
          <Layer align="left">
            <div style={{ display: 'flex', width: 'max-content' }}>
              {Array.from({ length: count }, (_, index) => (
                <a
                  key={index}
                  href="#print"
                  data-testid={index}
                  style={{ width: 400, height: 100 }}
                >
                  {index}
                </a>
              ))}
              {extra}
            </div>
          </Layer>
        </ParallaxScene>
      </div>
    </ParallaxConfig>
  );
}

test.each([
  ['ltr', 'right', width, -1],
  ['rtl', 'left', () => 0, 1],
])(
  'in %s it moves a pixel for each pixel of scroll, until its end meets the scene’s',
  async (dir, side, edge, sign) => {
    await show(<Gallery dir={dir} />);
    await poll(distance).toBe(3200 - width());
    const [first, heading] = [box(0).x, box('heading').x];
    await scrollTo(300);
    expect(box(0).x).toBeCloseTo(first + sign * 300, 0);
    await scrollTo(distance());
    expect(box(7)[side]).toBeCloseTo(edge(), 0);
    expect(box('heading').x).toBe(heading);
  },
);

test('it follows new items, a late image and the window, and what is in view stays put', async () => {
  let add;
  function Late() {
    const [src, setSrc] = useState();
    add = setSrc;
    return src && <img src={src} alt="" />;
  }
  const view = await show(<Gallery extra={<Late />} />);
  await poll(distance).toBe(3200 - width());
  await scrollTo(500);
  view.rerender(<Gallery count={10} extra={<Late />} />);
  await poll(distance).toBe(4000 - width());
  add(swatch('#00f', 300, 100).src);
  await poll(distance).toBe(4300 - width());
  await poll(() => box(0).x).toBe(-500);
  const restore = await sizeWindow(500, 600);
  await poll(distance).toBe(4300 - width());
  await restore();
});

test.each([0, 300])('items that come late leave the reader at %i px', async (top) => {
  const page = (count) => (
    <div style={{ paddingTop: 100 }}>
      <Gallery count={count} style={{ top: 64 }} height="calc(100svh - 64px)" />
    </div>
  );
  const { rerender } = await show(page(0));
  await poll(distance).toBeLessThan(2);
  await scrollTo(top);
  await settle();
  rerender(page(8));
  await poll(distance).toBeGreaterThan(1000);
  await settle();
  expect(scrollY).toBe(top);
});

test('when a phone is turned, items that are sized by it keep their share of the way', async ({
  onTestFinished,
}) => {
  onTestFinished(await sizeWindow(400, 800));
  await show(<Gallery count={0} extra={<div style={{ width: '600vw', height: 100 }} />} />);
  await poll(distance).toBe(2400 - width());
  await scrollTo(distance() / 2);
  await settle();
  await sizeWindow(800, 400);
  await poll(distance).toBe(4800 - width());
  await poll(() => (100 * scrollY) / distance()).toBe(50);
});

test('a return to its view, which a browser scrolls at once, finds the same item', async () => {
  const { rerender } = await show(<Gallery count={12} />);
  await poll(distance).toBe(4800 - width());
  await scrollTo(2000);
  await settle();
  rerender(<p>Another view</p>);
  await settle();
  rerender(<Gallery count={12} />);
  window.scrollTo(0, 2000);
  await poll(distance).toBe(4800 - width());
  await settle();
  await poll(() => box(0).x).toBe(-2000);
});

test.each([
  ['content', null],
  [
    'an item that fades in once',
    <Parallax key="" once opacity={[0, 1]}>
      Item
    </Parallax>,
  ],
  [
    'a tilt card',
    <Parallax key="" lean={10}>
      Item
    </Parallax>,
  ],
])('%s adds no distance if it fits', async (_, extra) => {
  await show(<Gallery count={1} extra={extra} />);
  await poll(distance).toBeLessThan(2);
});

test('Tab brings each item into view', async () => {
  await show(<Gallery count={6} />);
  await poll(distance).toBe(2400 - width());
  for (let index = 0; index < 6; index++) {
    await userEvent.tab();
    await expect.poll(() => box(index).left > -41 && box(index).right < width() + 41).toBe(true);
  }
});

test('paused, it is a row to scroll that shows the same items, and Play goes on from there', async () => {
  const view = await show(<Gallery />);
  await poll(distance).toBe(3200 - width());
  await scrollTo(900);
  await settle();
  view.rerender(<Gallery paused />);
  await poll(distance).toBe(0);
  await poll(() => box(0).x).toBe(-900);
  expect(scrollY).toBe(0);
  byId(0).closest('.rps-content').scrollTo(5000, 0);
  await settle();
  expect(box(7).right).toBeCloseTo(width(), 0);
  view.rerender(<Gallery />);
  await poll(() => scrollY).toBe(3200 - width());
  await poll(() => box(7).right).toBe(width());
});

test('it runs downwards too, from the top of content that is centred', async () => {
  await show(
    <div style={{ paddingBottom: 2000 }}>
      <ParallaxScene scroll="pin" distance="auto" pan={{ y: 'content' }}>
        <Layer align="center">
          <p data-testid="credits" style={{ height: 2000, margin: 0 }}>
            Credits
          </p>
        </Layer>
      </ParallaxScene>
    </div>,
  );
  await poll(distance).toBe(2000 - innerHeight);
  expect(box('credits').top).toBeCloseTo(0, 0);
  await scrollTo(distance());
  expect(box('credits').bottom).toBeCloseTo(innerHeight, 0);
});

test('"auto" is the length of a pan in pixels', async () => {
  await show(<Gallery pan={{ x: [0, 700] }} />);
  expect(distance()).toBe(700);
});

test('in the still state, what lies under its layer can be clicked, and so can its scrollbar', async () => {
  await show(<Gallery paused />);
  const row = byId(0).closest('[data-arrives]');
  await poll(() => row.tabIndex).toBe(0);
  const { x, y } = box('heading');
  expect(document.elementFromPoint(x + 5, y + 5)).toBe(byId('heading'));
  await moveMouse(300, innerHeight - 5);
  await expect.poll(() => document.elementFromPoint(300, innerHeight - 5)).toBe(row);
});

test('a pause and a play keep the reader’s place while it is leaving the view', async () => {
  const view = await show(<Gallery />);
  await poll(distance).toBe(3200 - width());
  await scrollTo(distance() + innerHeight - 100);
  await settle();
  for (const paused of [true, false]) {
    view.rerender(<Gallery paused={paused} />);
    await poll(distance).toBe(paused ? 0 : 3200 - width());
    await poll(() => document.querySelector('.rps-pin').getBoundingClientRect().bottom).toBe(100);
  }
});

test('it is measured again when items outgrow a row that keeps its own width', async () => {
  await show(
    <ParallaxScene scroll="pin" distance="auto" pan={{ x: 'content' }}>
      <Layer>
        <div style={{ display: 'flex' }}>
          <p data-testid="item" style={{ flex: 'none', width: 2000, height: 100 }} />
        </div>
      </Layer>
    </ParallaxScene>,
  );
  await poll(distance).toBe(2000 - width());
  byId('item').style.width = '3000px';
  await poll(distance).toBe(3000 - width());
});

test('a row that fits leaves the rest of its story the usual distance', async () => {
  await show(<Gallery count={1} extra={<Parallax opacity={[0, 1, 0]}>Caption</Parallax>} />);
  await settle();
  expect(distance()).toBe(2 * innerHeight);
});

test('a row of tiles pans from its first to its last in a right-to-left page', async () => {
  const tiles = [0, 1, 2, 3].map((index) => ({
    content: <p data-testid={index}>{index}</p>,
    width: 500,
  }));
  await show(
    <div dir="rtl" style={{ paddingBottom: 2000 }}>
      <ParallaxScene scroll="pin" distance="auto" pan={{ x: 'content' }}>
        <Layer repeat={false} tiles={tiles} />
      </ParallaxScene>
    </div>,
  );
  await poll(distance).toBe(2000 - width());
  await poll(() => box(0).left).toBe(0);
  await scrollTo(distance());
  await poll(() => box(3).right).toBe(width());
});
