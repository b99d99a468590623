import {
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  ParallaxScene,
} from 'react-parallax-scene';
import { describe, expect, test } from 'vitest';
import {
  byId,
  countFrameRequests,
  frames,
  scrollTo,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const box = (id) => byId(id).getBoundingClientRect();
const Space = () => <div style={{ height: 3000 }} />;

describe('smooth', () => {
  test('the page scrolls at once, and the progress follows, arrives and sleeps', async () => {
    const reported = [];
    await show(
      <>
        <ParallaxScene
          scroll="pin"
          distance={1000}
          smooth={0.5}
          onProgress={(progress) => reported.push(progress)}
        >
          <Layer data-testid="layer" x={[0, 400]}>
            Layer
          </Layer>
          <Parallax data-testid="part" x={[0, 400]}>
            Part
          </Parallax>
        </ParallaxScene>
        <Space />
      </>,
    );
    await untilAsleep();
    await scrollTo(500);
    expect(scrollY).toBe(500);
    expect(box('layer').x).toBeGreaterThan(0);
    expect(box('layer').x).toBeLessThan(199);
    expect(box('part').x).toBeCloseTo(box('layer').x, 1);
    await untilAsleep();
    expect(box('layer').x).toBeCloseTo(200, 1);
    expect(reported.length).toBeGreaterThan(3);
    expect(reported.at(-1)).toBeCloseTo(0.5, 3);
  });

  test('art lags, and shows no edge in any frame', async () => {
    const src = swatch('#00f', 30, 20);
    await show(
      <>
        <ParallaxScene data-testid="scene" height={500} smooth={0.4}>
          <Layer src={src} depth={0.9} />
        </ParallaxScene>
        <div style={{ height: 300 }} />
        <div data-testid="card" style={{ height: 200 }}>
          <ParallaxBackground src={src} depth={0.8} smooth={0.4} />
        </div>
        <Space />
      </>,
    );
    await untilAsleep();
    const art = (id) => byId(id).querySelector('img').getBoundingClientRect();
    let lagged = 0;
    for (const top of [450, 0, 900, 300]) {
      window.scrollTo(0, top);
      for (let frame = 0; frame < 20; frame++) {
        await frames();
        await new Promise((resolve) => setTimeout(resolve));
        for (const id of ['scene', 'card']) {
          const [from, to] = [Math.max(box(id).top, 0), Math.min(box(id).bottom, innerHeight)];
          if (from < to)
            expect([art(id).top - from < 0.5, to - art(id).bottom < 0.5]).toEqual([true, true]);
        }
        if (top === 450)
          lagged = Math.max(lagged, 0.9 * top - (art('scene').top - box('scene').top));
      }
    }
    expect(lagged).toBeGreaterThan(20);
  });
});

describe('boost', () => {
  // So slow that what moves it is the boost.
  const Marquee = ({ boost, paused = false }) => (
    <ParallaxConfig paused={paused}>
      <ParallaxScene height={500} scroll={false}>
        <Layer drift={-0.5} boost={boost}>
          <p data-testid="word" style={{ width: 5000 }}>
            Word
          </p>
        </Layer>
      </ParallaxScene>
      <Space />
    </ParallaxConfig>
  );
  async function movedBy(top) {
    const before = box('word').x;
    await scrollTo(top);
    await untilAsleep();
    return box('word').x - before;
  }

  test('it adds its share of the scroll along the drift, and hands back to the compositor', async () => {
    await show(<Marquee boost={2} />);
    await frames(10);
    expect(await movedBy(200)).toBeCloseTo(-400, -1);
    expect(await movedBy(100)).toBeCloseTo(-200, -1);
    expect(await countFrameRequests()).toBe(0);
    expect(document.querySelector('.rps-mover').getAnimations()[0].playState).toBe('running');
  });

  test('with reverse it turns round when the scroll does, and stays turned', async () => {
    await show(<Marquee boost={{ factor: 1, reverse: true }} />);
    await frames(10);
    expect(await movedBy(300)).toBeCloseTo(-300, -1);
    expect(await movedBy(200)).toBeCloseTo(100, -1);
    const before = box('word').x;
    await frames(20);
    expect(box('word').x).toBeGreaterThan(before);
  });

  test('in the still state it adds nothing', async () => {
    await show(<Marquee boost={2} paused />);
    await frames(10);
    expect(await movedBy(200)).toBe(0);
  });
});
