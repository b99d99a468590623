import {
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  ParallaxScene,
  SceneControls,
} from 'react-parallax-scene';
import { describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import storedPause from '../fixtures/stored-pause-1.json?raw';
import { Page, SCROLL_DRIVERS } from './support/drivers.js';
import {
  byId,
  countFrameRequests,
  countGapPixels,
  GAP,
  pixelsOf,
  scrollTo,
  settle,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const blue = swatch('#00f');
const topOf = (id) => byId(id).getBoundingClientRect().top + scrollY;
const press = () => userEvent.click(document.querySelector('button'));

describe.each(SCROLL_DRIVERS)('played by %s', (_, style) => {
  test('<Parallax> stays in the flow, and moves by depth and keyframes with no frame callback', async () => {
    const onProgress = vi.fn();
    await show(
      <Page above={1000} style={style}>
        <Parallax
          data-testid="outer"
          as="section"
          depth={0.25}
          y={[60, -60]}
          style={{ height: 200 }}
          onProgress={onProgress}
        >
          <Parallax data-testid="inner" y={[100, -100]} style={{ height: 200 }} />
        </Parallax>
        <div data-testid="next" />
      </Page>,
    );
    const requests = await countFrameRequests(async () => {
      for (const distance of [-250, 0, 250]) {
        await scrollTo(700 + distance);
        expect(topOf('outer') - 1000).toBeCloseTo(0.25 * distance - 0.12 * distance, 0);
        expect(topOf('inner') - topOf('outer')).toBeCloseTo(-0.2 * distance, 0);
        expect(onProgress.mock.lastCall[0]).toBeCloseTo(0.5 + distance / 1000);
      }
    });
    expect([requests, topOf('next'), byId('outer').localName]).toEqual([0, 1200, 'section']);
  });

  test.each([
    {},
    { depth: 1 },
    { depth: -0.4 },
    { scroll: 'enter', rotate: [-8, 8], y: [40, -40] },
    { scroll: 'exit', depth: 1.5 },
  ])('<ParallaxBackground> %j fills a card at every scroll position', async (props) => {
    await show(
      <Page above={800} style={style}>
        <article data-testid="card" style={{ ...GAP, width: 300, height: 200 }}>
          <ParallaxBackground src={blue} {...props} />
        </article>
      </Page>,
    );
    for (const top of [40, 500, 960]) {
      await scrollTo(top);
      expect(await countGapPixels(byId('card'))).toBe(0);
    }
  });
});

test('a background is behind the content of its parent, inside its corners, and moves at depth 0.3', async () => {
  await show(
    <Page above={800}>
      <article data-testid="card" style={{ width: 300, height: 200, borderRadius: 60 }}>
        <div style={{ width: 100, height: 100, marginLeft: 100, background: '#0f0' }} />
        <ParallaxBackground>
          <img data-testid="photo" src={blue.src} alt="" width={10} />
        </ParallaxBackground>
      </article>
    </Page>,
  );
  await scrollTo(400);
  const before = topOf('photo');
  await scrollTo(500);
  expect(topOf('photo') - before).toBeCloseTo(30, 0);
  const { at } = await pixelsOf(byId('card'));
  expect([at(2, 2), at(150, 50), at(50, 100)]).toEqual([
    [255, 255, 255],
    [0, 255, 0],
    [0, 0, 255],
  ]);
});

test('an entrance that overflows a wrapper does not make that the scroller', async () => {
  await show(
    <div style={{ overflowX: 'hidden' }}>
      <Page above={1000}>
        <Parallax data-testid="element" depth={0.5} style={{ height: 200 }} />
      </Page>
      <Parallax as="footer" scroll="enter" y={[48, 0]} style={{ height: 100 }} />
    </div>,
  );
  await scrollTo(900);
  expect(topOf('element')).toBeCloseTo(1100, 0);
});

test('until it comes near the view an element rests, and has no animation', async () => {
  await show(
    <Page above={6000}>
      <Parallax data-testid="element" y={[150, -50]} style={{ height: 200 }} />
    </Page>,
  );
  const state = () => [document.getAnimations().length, Math.round(topOf('element'))];
  expect(state()).toEqual([0, 6000]);
  await scrollTo(5700);
  expect(state()).toEqual([1, 6050]);
});

test("a <Parallax> keeps a view timeline of the app's own, and still moves", async () => {
  const css = `.card{view-timeline:--card} @keyframes fade{to{opacity:0}}
    .card>*{animation:fade linear both;animation-timeline:--card}`;
  await show(
    <Page above={1000}>
      <style>{css}</style>
      <Parallax data-testid="card" className="card" x={[0, 100]} style={{ height: 200 }}>
        <div data-testid="bar" />
      </Parallax>
    </Page>,
  );
  for (const progress of [0.5, 0.6]) {
    await scrollTo(200 + 1000 * progress);
    expect(+getComputedStyle(byId('bar')).opacity).toBeCloseTo(1 - progress);
    expect(byId('card').getBoundingClientRect().left).toBeCloseTo(100 * progress, 0);
  }
});

test('a <Parallax> that gets keyboard focus from far away ends up in view', async () => {
  await show(
    <Page above={300}>
      <Parallax depth={0.6}>
        <a href="#a">Link</a>
      </Parallax>
      <div style={{ height: 3000 }} />
      <button>Last</button>
    </Page>,
  );
  document.querySelector('button').focus();
  await settle();
  await userEvent.tab({ shift: true });
  await untilAsleep();
  const { top, bottom } = document.activeElement.getBoundingClientRect();
  expect([top > -1, bottom < innerHeight + 1]).toEqual([true, true]);
});

describe('persist', () => {
  const page = (
    <ParallaxConfig persist>
      <ParallaxScene height={200}>
        <Layer src={blue} drift={9} />
        <SceneControls />
      </ParallaxScene>
    </ParallaxConfig>
  );
  const label = () => document.querySelector('button').title;

  test('opens version 1 of the stored choice, and writes it', async ({ onTestFinished }) => {
    onTestFinished(() => localStorage.clear());
    localStorage.setItem('react-parallax-scene', storedPause);
    await show(page);
    expect(label()).toBe('Play');
    await press();
    expect(JSON.parse(localStorage.getItem('react-parallax-scene'))).toEqual({
      version: 1,
      paused: false,
    });
  });

  test('works where storage is blocked', async () => {
    vi.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    await show(page);
    await press();
    expect(label()).toBe('Play');
  });
});
