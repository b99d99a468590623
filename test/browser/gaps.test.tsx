// Art shows no gap, is no larger than its motion needs, and leaves content alone.
import { Layer, ParallaxBackground, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { BrandGlow, MountainDusk, paletteFrom } from 'react-parallax-scene/scenery';
import { expect, test } from 'vitest';
import { Page } from './support/drivers.js';
import { boxOf } from './support/entrance.js';
import { hurry } from './support/hurry.js';
import {
  byId,
  countGapPixels,
  GAP,
  moveMouse,
  pixelsOf,
  placeOf,
  scrollTo,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const blue = swatch('#00f');
const scene = { 'data-testid': 'scene', height: 300, style: { ...GAP, width: 400 } };
const expectNoGap = (id = 'scene') => expect.poll(() => countGapPixels(byId(id))).toBe(0);
const photoHeight = () => document.querySelector('img').getBoundingClientRect().height;

test('a background that is given padding still covers its parent', async () => {
  await show(
    <div data-testid="scene" style={{ ...GAP, height: 300, width: 300 }}>
      <ParallaxBackground src={blue} style={{ padding: 20 }} />
    </div>,
  );
  await expectNoGap();
});

test('a background stays while its own parent scrolls, and still moves with the page', async () => {
  await show(
    <Page above={250}>
      <div
        data-testid="box"
        style={{ ...GAP, height: 300, width: 300, overflow: 'auto', scrollbarWidth: 'none' }}
      >
        <ParallaxBackground src={blue} depth={0.5} />
        <div style={{ height: 2000 }} />
      </div>
    </Page>,
  );
  const top = () => document.querySelector('img').getBoundingClientRect().top;
  const before = top();
  await scrollTo(1700, byId('box'));
  await expectNoGap('box');
  await scrollTo(100);
  expect([top() - before, byId('box').scrollHeight]).toEqual([expect.closeTo(-50, 0), 2000]);
});

test.each([0.3, 1, -0.2])(
  'a background at the very top leaves no line, at depth %s',
  async (depth) => {
    await show(
      <Page>
        <section data-testid="scene" style={{ ...GAP, height: 301, width: 200 }}>
          <ParallaxBackground src={blue} depth={depth} />
        </section>
      </Page>,
    );
    await expectNoGap();
  },
);

test.each([
  ['on the bottom edge', { top: 100, height: 100 }, { bottom: 0, height: 100 }],
  ['on both edges', { top: 0, height: 200 }, { bottom: 0, height: 100 }],
])('two bands that touch %s stay together under "cover"', async (_, upper, lower) => {
  await show(
    <Page above={900}>
      <ParallaxScene {...scene} scroll="cover">
        <Layer data-testid="upper" src={blue} depth={0.5} {...upper} />
        <Layer data-testid="lower" src={blue} repeat="x" depth={0.5} {...lower} />
      </ParallaxScene>
    </Page>,
  );
  const tops = new Set();
  for (const top of [200, 500, 800, 1000]) {
    await scrollTo(top);
    await expect.poll(() => boxOf('lower').top - boxOf('upper').bottom).toBeCloseTo(0, 1);
    tops.add(Math.round(placeOf(byId('lower')).y));
  }
  expect(tops.size).toBeGreaterThan(2);
});

test('an image that covers the scene shows no edge while it grows', async () => {
  await show(
    <Page>
      <ParallaxScene {...scene}>
        <Layer src={blue} scale={[0.8, 1]} />
      </ParallaxScene>
    </Page>,
  );
  await expectNoGap();
});

test('a cover layer that repeats downward has room to sway sideways', async ({
  onTestFinished,
}) => {
  onTestFinished(() => moveMouse(1200, 700));
  hurry();
  await show(
    <ParallaxScene {...scene} pointer>
      <Layer cover repeat="y">
        <div style={{ background: '#00f' }} />
      </Layer>
    </ParallaxScene>,
  );
  for (const x of [395, 5]) {
    await moveMouse(x, 150);
    await untilAsleep();
    await expectNoGap();
  }
});

test('an image that repeats both ways keeps its size beside a child', async () => {
  await show(
    <ParallaxScene {...scene}>
      <Layer src={blue.src} repeat="both">
        <div style={{ width: 10, height: 10, background: '#0f0' }} />
      </Layer>
    </ParallaxScene>,
  );
  await expectNoGap();
  const { at } = await pixelsOf(byId('scene'));
  expect([at(5, 5), at(50, 50), at(105, 105)]).toEqual([
    [0, 255, 0],
    [0, 0, 255],
    [0, 255, 0],
  ]);
});

test.each([
  [{ depth: 1 }, 342],
  [{ depth: 1, rotateX: [0, 90] }, 342],
  [{ depth: 1, scale: [0.5, 1] }, 344],
])(
  'in a small scroller a photo with %j is drawn no larger than it must be',
  async (props, most) => {
    await show(
      <div data-testid="scroller" style={{ height: 340, width: 300, overflow: 'auto' }}>
        <Page above={340}>
          <section data-testid="scene" style={{ ...GAP, height: 268 }}>
            <ParallaxBackground src={blue} {...props} />
          </section>
        </Page>
      </div>,
    );
    await expect.poll(photoHeight).toBeLessThanOrEqual(most + 1);
    if (props.rotateX) return;
    for (const top of [268, 340]) {
      await scrollTo(top, byId('scroller'));
      await expectNoGap();
    }
  },
);

test.each([
  [300, { drift: -4 }, 'y', 20],
  [300, { drift: -4, align: 'bottom' }, 'y', 210],
  [300, { drift: { y: -4 } }, 'x', 10],
  ['auto', { drift: -4 }, 'y', 20],
])('padding insets a marquee in a scene of height %s, with %j', async (height, layer, axis, at) => {
  await show(
    <ParallaxScene height={height} paused>
      <Layer {...layer} style={{ padding: '20px 30px 50px 10px' }}>
        <div className="item" style={{ width: 200, height: 40 }} />
      </Layer>
    </ParallaxScene>,
  );
  await expect.poll(() => placeOf(document.querySelector('.item'))[axis]).toBe(at);
});

test.each(['auto', 100])(
  'padding keeps the shadows of a marquee that is scrolled by hand, at a height of %s',
  async (height) => {
    await show(
      <ParallaxScene {...scene} height={height} reducedMotion="always">
        <Layer drift={-4} style={{ padding: '20px 0 40px' }}>
          <div
            className="item"
            style={{ width: 900, height: 40, background: '#00f', boxShadow: '0 0 0 50px #00f' }}
          />
        </Layer>
      </ParallaxScene>,
    );
    await expectNoGap();
    expect(placeOf(document.querySelector('.item')).y).toBe(20);
    expect(byId('scene').offsetHeight).toBe(100);
  },
);

test("a layer's padding insets its content", async () => {
  await show(
    <ParallaxScene {...scene}>
      <style>{'.padded{padding:20px 30px}'}</style>
      <Layer className="padded" depth={0.3}>
        <div data-testid="text" style={{ height: 10 }}>
          Text
        </div>
      </Layer>
    </ParallaxScene>,
  );
  expect(placeOf(byId('text'))).toEqual({ x: 30, y: 20, width: 340, height: 10 });
});

test.each([
  ['a scene', ParallaxScene],
  ['a complete scene', MountainDusk],
])(
  'the fade of %s takes its art and its background, and spares menus and controls',
  async (_, Scene) => {
    await show(
      <div data-testid="page" style={{ height: 400, width: 400, background: '#fff' }}>
        <Scene {...scene} fade="bottom" defaultPaused>
          <Layer src={blue} drift={10} />
          <div
            style={{
              position: 'absolute',
              left: 0,
              top: 200,
              width: 50,
              height: 150,
              background: '#0f0',
            }}
          />
          <SceneControls
            style={{ bottom: 0, right: 0, borderRadius: 0, boxShadow: 'none', background: '#0f0' }}
          />
        </Scene>
      </div>,
    );
    const { at } = await pixelsOf(byId('page'));
    expect([at(200, 100), at(25, 295), at(25, 340), at(399, 299)]).toEqual([
      [0, 0, 255],
      [0, 255, 0],
      [0, 255, 0],
      [0, 255, 0],
    ]);
    expect(Math.min(...at(200, 299))).toBeGreaterThan(250);
  },
);

test.each([
  ['is not set', 'var(--primary)', ''],
  ['is not set, inside a function', 'hsl(var(--primary))', ''],
  ['holds no colour', 'var(--primary)', '222 47% 11%'],
])(
  'a brand whose variable %s gives a light scene, and not a black one',
  async (_, color, value) => {
    document.documentElement.style.setProperty('--primary', value);
    await show(
      <BrandGlow
        data-testid="scene"
        height={100}
        style={{ width: 100 }}
        palette={paletteFrom(color)}
        defaultPaused
      />,
    );
    const { at } = await pixelsOf(byId('scene'));
    document.documentElement.style.removeProperty('--primary');
    expect(Math.max(...at(50, 50))).toBeGreaterThan(60);
  },
);
