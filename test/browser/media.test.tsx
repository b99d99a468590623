import {
  Artboard,
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  ParallaxScene,
  SceneControls,
} from 'react-parallax-scene';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { Page } from './support/drivers.js';
import {
  artOf,
  byId,
  countGapPixels,
  frames,
  GAP,
  moveMouse,
  pixelsOf,
  placeOf,
  recordConsole,
  scrollTo,
  settle,
  show,
  sizeWindow,
  svgImage,
  swatch,
  untilAsleep,
} from './support/index.js';

const blue = swatch('#00f');
const GREEN = [0, 255, 0];

describe('video', () => {
  let src;
  beforeAll(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 36 });
    const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#00f' });
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
    const recorded = new Promise(
      (resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)),
    );
    recorder.start();
    for (let frame = 0; frame < 40; frame++) {
      context.fillRect(0, 0, 64, 36);
      await frames();
    }
    recorder.stop();
    src = URL.createObjectURL(await recorded);
  });
  const video = () => document.querySelector('video');
  const expectPlaying = (plays) => expect.poll(() => !video().paused).toBe(plays);
  const press = () => userEvent.click(document.querySelector('button'));
  const HOSTS = {
    'a scene': (child, props) => (
      <ParallaxScene height={300} {...props}>
        <Layer cover depth={0.5}>
          {child}
        </Layer>
        <SceneControls />
      </ParallaxScene>
    ),
    'a background': (child, props) => (
      <ParallaxConfig {...props}>
        <div style={{ height: 300 }}>
          <ParallaxBackground>{child}</ParallaxBackground>
          <SceneControls />
        </div>
      </ParallaxConfig>
    ),
  };

  test.each(Object.keys(HOSTS))(
    'in %s stops when paused, off screen and reduced, and obeys the reader',
    async (name) => {
      const page = (props?) => (
        <Page>{HOSTS[name](<video src={src} autoPlay muted loop />, props)}</Page>
      );
      const { rerender } = await show(page());
      for (const [stop, go] of [
        [press, press],
        [() => scrollTo(1000), () => scrollTo(0)],
        [() => rerender(page({ reducedMotion: 'always' })), () => rerender(page())],
      ]) {
        await expectPlaying(true);
        await stop();
        await expectPlaying(false);
        await go();
      }
      await expect.poll(() => !video().paused && video().played.length).toBeTruthy();
      video().pause();
      await press();
      await press();
      await settle();
      expect(video().paused).toBe(true);
    },
  );

  test('whose autoplay is refused is no unhandled rejection', async () => {
    const play = vi
      .spyOn(HTMLMediaElement.prototype, 'play')
      .mockRejectedValue(new DOMException('', 'NotAllowedError'));
    await show(HOSTS['a scene'](<video src={src} autoPlay />, { defaultPaused: true }));
    await press();
    await expect.poll(() => play).toHaveBeenCalled();
    await settle();
  });

  test('in a cover layer leaves no gap under scroll and sway, and without cover is warned of', async () => {
    const messages = recordConsole();
    const page = (cover) => (
      <Page above={600}>
        <ParallaxScene data-testid="scene" height={300} scroll="cover" pointer style={GAP}>
          <Layer cover={cover} depth={0.6}>
            <video src={src} style={{ width: '100%', height: '100%' }} />
          </Layer>
        </ParallaxScene>
      </Page>
    );
    const { rerender } = await show(page(true));
    await expect.poll(() => video().readyState).toBeGreaterThan(1);
    for (const top of [100, 600]) {
      await scrollTo(top);
      await moveMouse(2, 602 - top);
      await untilAsleep();
      // The video's first frame can be painted after it is said to be ready.
      const countRed = async () => (await pixelsOf(byId('scene'))).count((red) => red > 100);
      await expect.poll(countRed).toBe(0);
    }
    expect(messages).toEqual([]);
    rerender(page(false));
    await expect.poll(() => messages).toEqual([expect.stringMatching(/<video>.*Add cover/)]);
  });
});

test('breakpoints are followed live, and the later key wins', async ({ onTestFinished }) => {
  const breakpoints = {
    '(max-width: 900px)': { left: 20, height: 20 },
    '(width < 600px)': { left: 30 },
  };
  await show(
    <>
      <ParallaxScene height={300} breakpoints={{ '(max-width: 600px)': { height: 100 } }}>
        <Layer data-testid="box" left={10} height={10} breakpoints={breakpoints} />
      </ParallaxScene>
      <Parallax
        data-testid="element"
        x={5}
        breakpoints={{ '(max-width: 600px)': { hidden: true } }}
      >
        Text
      </Parallax>
    </>,
  );
  const state = () => [
    placeOf(byId('box')).x,
    placeOf(byId('box')).height,
    byId('element').getBoundingClientRect().toJSON(),
  ];
  expect(state()).toMatchObject([10, 10, { x: 5, y: 300 }]);
  onTestFinished(await sizeWindow(800, 600));
  await expect.poll(state).toMatchObject([20, 20, { y: 300 }]);
  await sizeWindow(500, 600);
  await expect.poll(state).toMatchObject([30, 20, { height: 0 }]);
});

test('a media query that is not one stays out of the style sheet', async () => {
  const messages = recordConsole();
  await show(
    <Parallax
      data-testid="element"
      breakpoints={{ 'all{body{display:none}}@media (min-width:0)': { x: 50 } }}
    >
      Text
    </Parallax>,
  );
  expect(byId('element').getBoundingClientRect()).toMatchObject({ x: 0, width: innerWidth });
  expect(messages).toEqual([expect.stringMatching(/breakpoints has the key/)]);
});

test.each([
  [375, 500],
  [1200, 300],
])(
  'on an artboard an object stays on its spot at %s × %s, under sway too',
  async (width, height) => {
    const painting = svgImage(
      1600,
      900,
      '<rect width="1600" height="900" fill="#00f"/><rect x="1000" y="400" width="100" height="100" fill="#f00"/>',
    );
    await show(
      <ParallaxScene
        data-testid="scene"
        height={height}
        style={{ ...GAP, width }}
        focus="70% 50%"
        pointer
      >
        <Artboard width={1600} height={900}>
          <Layer src={painting} depth={0.2} />
          <Layer
            data-testid="object"
            src={swatch('#0f0')}
            depth={0.2}
            left={997}
            top={397}
            width={106}
            height={106}
          />
        </Artboard>
      </ParallaxScene>,
    );
    await moveMouse(5, 5);
    await untilAsleep();
    const { x, y } = artOf('object');
    expect((await pixelsOf(byId('scene'))).at(x + 9, y + 9)).toEqual(GREEN);
    expect(await countGapPixels(byId('scene'))).toBe(0);
  },
);

const marked = svgImage(
  100,
  100,
  '<rect width="100" height="100" fill="#00f"/><rect width="10" height="100" fill="#0f0"/>',
);

test.each([
  ['an image', { src: marked, repeat: 'x' }],
  ['a list', { tiles: [marked, swatch('#00f', 900)] }],
  ['a long list', { tiles: [marked, ...Array(60).fill(blue)] }],
  [
    'content',
    {
      tiles: [
        { content: <img src={marked.src} alt="" style={{ display: 'block' }} />, width: 100 },
      ],
    },
  ],
])('origin places the first tile of %s as background-position would', async (_, props) => {
  for (const [origin, x] of [
    [130, 130],
    ['center', 250],
    ['right 20px top', 480],
  ]) {
    const { unmount } = await show(
      <ParallaxScene
        data-testid="scene"
        height={100}
        style={{ ...GAP, width: 600 }}
        pan={{ x: [0, -70] }}
      >
        <Layer origin={origin} {...props} />
      </ParallaxScene>,
    );
    const { at, count } = await pixelsOf(byId('scene'));
    expect([at(x - 1, 50), at(x + 1, 50), count((red) => red > 8)]).toEqual([
      [0, 0, 255],
      GREEN,
      0,
    ]);
    unmount();
  }
});

test('fade dissolves the edges that it names into the page', async () => {
  await show(
    <ParallaxScene data-testid="scene" height={200} fade={{ bottom: 100, left: 40 }}>
      <Layer src={blue} />
    </ParallaxScene>,
  );
  const { at, width } = await pixelsOf(byId('scene'));
  const whites = [
    [200, 0],
    [width - 1, 50],
    [200, 150],
    [200, 199],
    [20, 50],
  ].map(([x, y]) => Math.round(at(x, y)[0] / 128));
  expect(whites).toEqual([0, 0, 1, 2, 1]);
});

describe('a strip', () => {
  const items = (count) =>
    Array.from({ length: count }, (_, index) => (
      <div key={index} data-testid={`item${index}`} style={{ width: 260, height: 48 }}>
        Item
      </div>
    ));
  const strip = (count, layer?, scene?) => (
    <ParallaxScene data-testid="scene" height="auto" style={{ width: 600 }} {...scene}>
      <Layer drift={-200} align="center" {...layer}>
        {items(count)}
      </Layer>
      <SceneControls />
    </ParallaxScene>
  );

  test('takes its height from its content, and can move only when that overflows', async () => {
    const { rerender } = await show(strip(2, { repeat: 'overflow', gap: 20 }));
    expect(byId('scene').offsetHeight).toBe(48);
    expect([
      placeOf(byId('item0')).x,
      document.querySelectorAll('[data-testid=item0],button').length,
    ]).toEqual([30, 1]);
    rerender(strip(3, { repeat: 'overflow' }));
    await expect.poll(() => placeOf(byId('item0')).x).toBeLessThan(-10);
    expect(document.querySelector('button')).toBeTruthy();
  });

  test('drops its fade while the keyboard is in it', async () => {
    await show(
      <ParallaxScene data-testid="scene" height="auto" fade="x" style={{ width: 600 }}>
        <Layer drift={-1}>
          <a href="#a" style={{ width: 800, height: 48, background: '#00f' }} />
        </Layer>
      </ParallaxScene>,
    );
    const redAtEdge = async () => (await pixelsOf(byId('scene'))).at(10, 24)[0];
    expect(await redAtEdge()).toBeGreaterThan(200);
    await userEvent.tab();
    await expect.poll(redAtEdge).toBe(0);
    document.activeElement.blur();
    await expect.poll(redAtEdge).toBeGreaterThan(200);
  });

  test('gives no warning while it waits for its content', async () => {
    const messages = recordConsole();
    await show(strip(0));
    expect(messages).toEqual([]);
  });

  test('keeps its layer’s padding on both sides', async () => {
    await show(strip(3, { style: { padding: '40px 0' } }));
    expect([byId('scene').offsetHeight, placeOf(byId('item0')).y]).toEqual([128, 40]);
  });

  test('can be scrolled to its end under reduced motion', async () => {
    await show(strip(10, {}, { reducedMotion: 'always' }));
    byId('item9').scrollIntoView();
    expect(placeOf(byId('item9')).x).toBe(340);
  });
});
