// An element's progress follows from where it really is, and from what the reader can reach.
import { Component } from 'react';
import { Layer, Parallax, ParallaxBackground, ParallaxScene } from 'react-parallax-scene';
import { describe, expect, test, vi } from 'vitest';
import { SCROLL_DRIVERS } from './support/drivers.js';
import { boxOf, Entrance, opacityOf, Space } from './support/entrance.js';
import {
  byId,
  countGapPixels,
  GAP,
  placeOf,
  recordConsole,
  scrollTo,
  show,
  swatch,
} from './support/index.js';

const blue = swatch('#00f');
const toEnd = async () => {
  for (let step = 0; step < 4; step++) await scrollTo(1e5);
};

describe.each(SCROLL_DRIVERS)('played by %s', (_, style) => {
  const showPage = (ui) => show(<div style={style}>{ui}</div>);

  test.each([
    ['from the side', { top: 0, height: '100%' }, 'translateX(100%)'],
    ['from below', { bottom: 0, height: 300, overflow: 'auto' }, 'translateY(100%)'],
  ])('an entrance shows in a drawer that slides in %s', async (__, place, transform) => {
    await showPage(
      <>
        <Space />
        <div
          data-testid="drawer"
          style={{
            position: 'fixed',
            right: 0,
            width: 300,
            transition: 'transform .1s',
            transform,
            ...place,
          }}
        >
          <Entrance />
          <Entrance id="late" scroll="cover" />
        </div>
      </>,
    );
    byId('drawer').style.transform = 'none';
    await expect.poll(() => [opacityOf(), opacityOf('late')]).toEqual([1, 1]);
  });

  test('an entrance shows when a script moves it up into view', async () => {
    await showPage(
      <div style={{ position: 'relative', height: 4000 }}>
        <Entrance style={{ position: 'absolute', top: 3000, width: 100 }} />
      </div>,
    );
    byId('entrance').style.top = '100px';
    await expect.poll(() => [opacityOf(), boxOf().top]).toEqual([1, 100]);
  });

  test('an SVG element plays, and one whose child floats is shown', async () => {
    await showPage(
      <>
        <Space height={1000} />
        <Entrance as="svg" style={{ display: 'block' }} />
        <Entrance id="floats" style={{ height: 'auto' }}>
          <p style={{ float: 'left', margin: 0 }}>Text</p>
        </Entrance>
        <Space />
      </>,
    );
    await scrollTo(250);
    await expect.poll(opacityOf).toBeCloseTo(0.5);
    await scrollTo(400);
    await expect.poll(() => [opacityOf(), opacityOf('floats')]).toEqual([1, 1]);
  });

  test('far down a scaled wrapper, an entrance plays and a background shows no gap', async () => {
    await showPage(
      <div style={{ scale: '.5', transformOrigin: '0 0' }}>
        <Space height={3000} />
        <Entrance />
        <section data-testid="card" style={{ ...GAP, height: 400, width: 400 }}>
          <ParallaxBackground src={blue} />
        </section>
        <Space />
      </div>,
    );
    await scrollTo(725);
    await expect.poll(opacityOf).toBeCloseTo(0.5);
    for (const top of [950, 1550]) {
      await scrollTo(top);
      await expect.poll(() => countGapPixels(byId('card'))).toBe(0);
    }
  });

  test('at the top of the page, content starts at rest and then plays', async () => {
    const onProgress = vi.fn();
    await showPage(
      <div style={{ position: 'relative', height: 3000 }}>
        {Object.entries({
          depth: { depth: -0.2, onProgress },
          out: { opacity: [1, 0] },
          both: { opacity: [0, 1, 1, 0] },
          in: { opacity: [0, 1] },
        }).map(([id, props]) => (
          <Parallax
            key={id}
            data-testid={id}
            {...props}
            style={{ position: 'absolute', top: 20, width: 50, height: 80 }}
          />
        ))}
        <ParallaxScene scroll="cover" height={100}>
          <Layer data-testid="layer" depth={0.5}>
            Text
          </Layer>
        </ParallaxScene>
      </div>,
    );
    const state = () => [
      boxOf('depth').top,
      boxOf('layer').top,
      opacityOf('out'),
      opacityOf('both'),
    ];
    await expect.poll(state).toEqual([20, 0, 1, 1].map((value) => expect.closeTo(value)));
    expect(opacityOf('in')).toBeCloseTo(780 / 880);
    await scrollTo(50);
    expect(state()).toEqual([-40, -25, 0.5, 0.5].map((value) => expect.closeTo(value, 1)));
    expect(onProgress.mock.calls).toEqual([[expect.closeTo(0.5)]]);
  });

  test('in a footer, keyframes finish unless that would hide their element', async () => {
    const onProgress = vi.fn();
    await showPage(
      <>
        <Space />
        <div style={{ display: 'flex' }}>
          <Entrance scroll={undefined} onProgress={onProgress} />
          <Parallax data-testid="slides" x={[0, 100]} />
          <Parallax data-testid="both" opacity={[0, 1, 1, 0]} />
          <ParallaxScene height={100}>
            <Layer data-testid="layer" opacity={[0, 1]}>
              Text
            </Layer>
          </ParallaxScene>
        </div>
      </>,
    );
    await toEnd();
    await expect
      .poll(() => [
        opacityOf(),
        boxOf().bottom,
        boxOf('slides').left,
        opacityOf('both'),
        opacityOf('layer'),
        onProgress.mock.lastCall[0],
      ])
      .toEqual([1, 800, 100, 1, 1, 1].map((value) => expect.closeTo(value)));
  });

  test("a short pinned scene at the page's end shows its last chapter", async () => {
    await showPage(
      <>
        <Space />
        <ParallaxScene scroll="pin" height="60svh" distance={600}>
          <Layer data-testid="first" range={[0, 0.8]} opacity={[1, 0]}>
            First
          </Layer>
          <Layer data-testid="last" range={[0.8, 1]} opacity={[0, 1]}>
            Last
          </Layer>
        </ParallaxScene>
      </>,
    );
    await toEnd();
    await expect
      .poll(() => [opacityOf('first'), opacityOf('last')])
      .toEqual([0, expect.closeTo(1)]);
  });

  test('an entrance in a row that scrolls sideways plays with the page', async () => {
    await showPage(
      <>
        <Space height={1000} />
        <div style={{ display: 'flex', overflowX: 'auto', scrollbarWidth: 'none' }}>
          <Entrance style={{ flex: '0 0 2000px' }} />
        </div>
        <Space />
      </>,
    );
    for (const [top, opacity] of [
      [225, 0.25],
      [275, 0.75],
      [225, 0.25],
    ]) {
      await scrollTo(top);
      await expect.poll(opacityOf).toBeCloseTo(opacity);
    }
  });
});

test('a progress bar empties when the page no longer scrolls', async () => {
  const page = (height) => (
    <div style={{ height }}>
      <Parallax data-testid="bar" scroll="page" x={[0, 100]} style={{ position: 'fixed' }}>
        Bar
      </Parallax>
    </div>
  );
  const { rerender } = await show(page(3000));
  await toEnd();
  expect(boxOf('bar').x).toBeCloseTo(100, 0);
  rerender(page(100));
  await expect.poll(() => boxOf('bar').x).toBe(0);
});

test('in a page that a library scrolls by a transform, depth moves and a story pins', async () => {
  await show(
    <div style={{ height: 800, overflow: 'hidden' }}>
      <div data-testid="content">
        <ParallaxScene height={400}>
          <Layer data-testid="far" src={blue} depth={0.5} />
        </ParallaxScene>
        <ParallaxScene data-testid="story" scroll="pin" distance={1000}>
          <Layer data-testid="chapter" opacity={[0, 1]}>
            Text
          </Layer>
        </ParallaxScene>
        <Space />
      </div>
    </div>,
  );
  byId('content').style.transform = 'translate3d(0,-200px,0)';
  await expect.poll(() => placeOf(byId('far')).y).toBeCloseTo(100, 1);
  byId('content').style.transform = 'translate3d(0,-900px,0)';
  await expect
    .poll(() => [boxOf('story').top, opacityOf('chapter')])
    .toEqual([0, expect.closeTo(0.5)]);
});

test('an inline tag moves, or gets a warning that says how to make it', async () => {
  const messages = recordConsole();
  await show(
    ['span', 'mark', 'kbd'].map((tag) => (
      <Parallax key={tag} as={tag} y={100}>
        Word
      </Parallax>
    )),
  );
  const [span, mark, kbd] = [...document.querySelectorAll('.rps-parallax')].map(
    (each) => each.getBoundingClientRect().y,
  );
  expect(span - kbd).toBeGreaterThan(90);
  expect(mark).toBe(span);
  expect(messages).toEqual([expect.stringContaining('as="kbd" is inline')]);
});

test('a component that does not pass its ref on gets a warning, and the page stays', async () => {
  const messages = recordConsole();
  const Card = ({ children }) => <p>{children}</p>;
  class Old extends Component {
    render = () => <p>{this.props.children}</p>;
  }
  const { container } = await show(
    <>
      <Entrance as={Card}>One</Entrance>
      <Entrance as={Old}>Two</Entrance>
    </>,
  );
  expect([container.textContent, messages]).toEqual([
    'OneTwo',
    [expect.stringMatching(/as is .* ref/)],
  ]);
});
