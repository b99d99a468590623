import fc from 'fast-check';
import { Layer, Parallax, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { Page, SCROLL_DRIVERS } from './support/drivers.js';
import {
  byId,
  countFrameRequests,
  countGapPixels,
  frames,
  GAP,
  pixelsOf,
  placeOf,
  recordConsole,
  scrollTo,
  settle,
  show,
  sizeWindow,
  swatch,
} from './support/index.js';

const blue = swatch('#00f');
const opacityOf = (id) => +getComputedStyle(byId(id)).opacity;
const near = (box) =>
  Object.fromEntries(Object.entries(box).map(([key, value]) => [key, expect.closeTo(value, 0)]));
const Box = (props) => (
  <Layer data-testid="box" left={100} top={100} width={200} height={100} {...props}>
    Text
  </Layer>
);

describe.each(SCROLL_DRIVERS)('played by %s', (_, style) => {
  /** Its progress is a four-hundredth of the scroll. */
  const hero = (layers, props?) => (
    <Page style={style}>
      <ParallaxScene data-testid="scene" height={400} style={GAP} {...props}>
        {layers}
      </ParallaxScene>
    </Page>
  );

  test.each([
    [
      { x: [0, 100], y: [0, '-50%'] },
      { x: 150, y: 75 },
    ],
    [{ x: ['10vw', 0, 40] }, { x: 100 }],
    [{ y: { values: [80, 0, 0], at: [0, 0.8, 1] } }, { y: 130 }],
    [{ x: [0, 100], range: [0.25, 1] }, { x: 133.3 }],
    [{ x: [0, 100], easing: 'ease-out' }, { x: 168.5 }],
    [{ x: [0, 100, 0], range: [0, 0.25] }, { x: 100 }],
    [{ rotate: [0, 180] }, { x: 150, y: 50, width: 100, height: 200 }],
    [{ rotateX: [0, 120], rotateY: 60 }, { width: 100 }],
    [
      { depth: 0.5, x: [0, 100], y: [0, 40, 0], rotate: [0, 180], scale: [1, 2, 2] },
      { x: 150, y: 90, width: 200, height: 400 },
    ],
  ])('half way through, %j gives %j', async (props, box) => {
    await show(hero(<Box {...props} />));
    await scrollTo(200);
    expect(placeOf(byId('box'))).toMatchObject(near(box));
  });

  test('blur plays, and under reduced motion only fades do', async () => {
    const box = <Box x={[-300, 20, 90]} scale={[3, 1]} blur={[8, 0]} opacity={[0, 1]} />;
    const { rerender } = await show(hero(box));
    await scrollTo(100);
    expect(getComputedStyle(byId('box')).filter).toBe('blur(6px)');
    rerender(hero(box, { reducedMotion: 'always' }));
    await settle();
    expect(placeOf(byId('box'))).toMatchObject({ x: 100, width: 200 });
    expect([opacityOf('box'), getComputedStyle(byId('box')).filter]).toEqual([0.25, 'none']);
  });

  test('"enter" reaches 1 in a short footer', async () => {
    await show(
      <div style={{ paddingTop: 2000, ...style }}>
        <ParallaxScene scroll="enter" height={120}>
          <Box opacity={[0, 1]} />
        </ParallaxScene>
      </div>,
    );
    await scrollTo(2060 - innerHeight);
    expect(opacityOf('box')).toBeCloseTo(0.5);
    await scrollTo(5000);
    expect(opacityOf('box')).toBeCloseTo(1);
  });

  test('pan moves each kind of layer by its rate, and zoom scales it about the focus', async () => {
    const mark = (id) => <div data-testid={id} style={{ width: 50, height: 50 }} />;
    const layers = (
      <>
        <Layer
          data-testid="object"
          src={blue}
          depth={0}
          rate={0.5}
          left={400}
          top={100}
          width={100}
          height={100}
        />
        <Layer tiles={[{ content: mark('tile'), width: 5000 }]} />
        <Layer>{mark('headline')}</Layer>
        <Layer overscan={2}>{mark('wide')}</Layer>
      </>
    );
    const { rerender } = await show(hero(layers, { pan: { x: [0, 600] } }));
    await scrollTo(200);
    expect(['object', 'tile', 'headline', 'wide'].map((id) => placeOf(byId(id)).x)).toEqual([
      250, -300, 0, -300,
    ]);
    rerender(hero(layers, { zoom: [1, 3], focus: '0 100%' }));
    await settle();
    expect(placeOf(byId('object'))).toEqual(near({ x: 600, y: -50, width: 150, height: 150 }));
    expect(placeOf(byId('headline')).width).toBe(50);
  });

  test('onProgress hears each change, paused too, and nothing at rest', async () => {
    const onProgress = vi.fn();
    await show(hero(<Box />, { onProgress, paused: true }));
    for (const top of [100, 900, 1500, 0]) await scrollTo(top);
    expect(await countFrameRequests()).toBe(0);
    expect(onProgress.mock.calls).toEqual([[0.25], [1], [0]]);
  });

  test.each([{ opacity: [1, 0] }, { keyframes: { opacity: [1, 0] } }])(
    'what %j has faded out takes no clicks',
    async (fade) => {
      await show(
        hero(
          <Layer {...fade} range={[0, 0.25]} top={300}>
            <button>Go</button>
          </Layer>,
        ),
      );
      const isHit = () => document.elementFromPoint(8, 310 - scrollY).localName === 'button';
      await scrollTo(80);
      expect(isHit()).toBe(true);
      await scrollTo(110);
      expect(isHit()).toBe(false);
    },
  );

  test('nor does what has not begun to fade in', async () => {
    await show(
      hero(
        <Layer opacity={[0, 1]} top={300}>
          <button>Go</button>
        </Layer>,
      ),
    );
    const isHit = () => document.elementFromPoint(8, 310 - scrollY).localName === 'button';
    expect(isHit()).toBe(false);
    await scrollTo(10);
    expect(isHit()).toBe(true);
  });

  test("a layer's own translate and animation are kept", async () => {
    await show(
      <>
        <style>
          {
            '@keyframes wide{0%,to{scale:2 1}}.wide{animation:wide 1s infinite}.moved{translate:30px}'
          }
        </style>
        {hero(
          <>
            <Box data-testid="style" depth={0.5} x={[0, 20]} style={{ translate: '40px 0' }} />
            <Box data-testid="class" depth={0.5} className="moved" />
            <Box data-testid="animated" depth={0.5} opacity={[1, 0]} className="wide" />
          </>,
        )}
      </>,
    );
    await scrollTo(200);
    expect(placeOf(byId('style'))).toMatchObject({ x: 150, y: 200 });
    expect(placeOf(byId('class'))).toMatchObject({ x: 130, y: 200 });
    expect(placeOf(byId('animated'))).toMatchObject({ y: 200, width: 400 });
    expect(opacityOf('animated')).toBeCloseTo(0.5);
  });

  test.each(['ltr', 'rtl'])('axis="x" follows a horizontal scroller that runs %s', async (dir) => {
    await show(
      <div data-testid="scroller" dir={dir} style={{ width: 600, overflowX: 'auto' }}>
        <div style={{ width: 3000, ...style }}>
          <ParallaxScene axis="x" height={200} style={{ width: 400 }}>
            <Box depth={0.5} opacity={[1, 0]} />
          </ParallaxScene>
          <Parallax data-testid="element" axis="x" scroll="exit" depth={0.5} style={{ width: 400 }}>
            Text
          </Parallax>
        </div>
      </div>,
    );
    const sign = dir === 'rtl' ? -1 : 1;
    const before = byId('element').getBoundingClientRect().x;
    byId('scroller').scrollLeft = sign * 100;
    await frames(3);
    expect(placeOf(byId('box'))).toMatchObject(near({ x: 100 + sign * 50, y: 100 }));
    expect(opacityOf('box')).toBeCloseTo(0.75);
    expect(byId('element').getBoundingClientRect().x - before).toBeCloseTo(-sign * 50, 0);
  });
});

test('no edge of a background shows under random keyframes, pan and zoom', async ({
  onTestFinished,
}) => {
  onTestFinished(await sizeWindow(375, 400));
  const stops = (min, max) => fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 4 });
  const some = (record) => fc.record(record, { requiredKeys: [] });
  const cases = fc.sample(
    fc.record({
      width: fc.constantFrom(375, 1200),
      scene: some({
        pan: some({ x: stops(-900, 900), y: stops(-300, 300) }),
        zoom: stops(1, 3),
        focus: fc.constantFrom('10% 90%', 'right top'),
      }),
      layer: some({
        x: stops(-40, 40).map((list) => list.map((value) => `${value}%`)),
        y: stops(-150, 150),
        rotate: stops(-200, 200),
        rotateX: stops(-50, 50),
        scale: stops(6, 20).map((list) => list.map((value) => value / 10)),
        easing: fc.constantFrom('ease', 'cubic-bezier(.3,-.6,.6,1.6)'),
        depth: fc.constantFrom(0.3, 1),
        repeat: fc.constantFrom('x', 'both'),
      }),
    }),
    { seed: 13, numRuns: 16 },
  );
  for (const { width, scene, layer } of cases) {
    await sizeWindow(width, 400);
    const { unmount } = await show(
      <Page above={400}>
        <ParallaxScene data-testid="scene" scroll="cover" height={240} style={GAP} {...scene}>
          <Layer src={blue} {...layer} />
        </ParallaxScene>
      </Page>,
    );
    for (const top of [60, 300, 560]) {
      await scrollTo(top);
      expect(await countGapPixels(byId('scene')), JSON.stringify([width, top, scene, layer])).toBe(
        0,
      );
    }
    unmount();
  }
});

test('a loop plays with no frame callback, and pauses as drift does', async () => {
  await show(
    <Page>
      <ParallaxScene height={300}>
        <Box x={[0, 600]} loop={20} depth={0.5} />
        <SceneControls />
      </ParallaxScene>
    </Page>,
  );
  const x = () => placeOf(byId('box')).x;
  await expect.poll(x).toBeGreaterThan(102);
  expect(await countFrameRequests()).toBe(0);
  for (const [stop, go] of [
    [() => scrollTo(2000), () => scrollTo(0)],
    [
      () => userEvent.click(document.querySelector('button')),
      () => userEvent.click(document.querySelector('button')),
    ],
  ]) {
    await stop();
    await settle();
    const held = x();
    await settle();
    expect(x()).toBe(held);
    await go();
    await expect.poll(x).toBeGreaterThan(held);
  }
});

test.each([
  [/x is \[40\]/, { x: [40] }],
  [/y is \{values.*rising/, { y: { values: [9, 90], at: [1, 0] } }],
  [/easing is "bouncy"/, { x: [0, 90], y: [0, 90], easing: 'bouncy' }],
  [/rotate is .*2 to 1000/, { rotate: Array.from({ length: 1001 }, () => 90) }],
  [/range is/, { x: [0, 90], range: [0.5, 0.2] }],
  [/x is .*CSS length/, { x: ['1px}body{display:none', 0] }],
])('bad keyframes give one warning, and are ignored: %s', async (warning, props) => {
  const messages = recordConsole();
  await show(
    <ParallaxScene height={300}>
      <Box {...props} />
    </ParallaxScene>,
  );
  expect(messages).toEqual([expect.stringMatching(warning)]);
  expect(placeOf(byId('box'))).toEqual({ x: 100, y: 100, width: 200, height: 100 });
});

test('an opacity just out of range is clamped, and warns once however it changes', async () => {
  const messages = recordConsole();
  const scene = (opacity) => (
    <ParallaxScene height={300}>
      <Box opacity={opacity} />
    </ParallaxScene>
  );
  const { rerender } = await show(scene(-0.003));
  rerender(scene(-0.004));
  expect(opacityOf('box')).toBe(0);
  expect(messages).toEqual([expect.stringMatching(/opacity is -0.003, which is clamped/)]);
});

test('a new opacity leaves every animation of the scene as it is', async () => {
  const scene = (opacity) => (
    <ParallaxScene height={300}>
      <Layer src={blue} depth={0.5} drift={-30} opacity={opacity} />
      <Layer src={swatch('#0f0', 2000)} depth={0.2} drift={{ x: 5, y: 40 }} />
    </ParallaxScene>
  );
  const { rerender } = await show(scene(0.5));
  const before = document.getAnimations();
  expect(before).toHaveLength(3);
  rerender(scene(0.6));
  await settle();
  expect(document.getAnimations().map((animation) => before.includes(animation))).toEqual(
    Array(3).fill(true),
  );
});

describe('a ring that can zoom', () => {
  const countIn = async (zoom, layer, matches) => {
    const { unmount } = await show(
      <ParallaxScene data-testid="scene" height={140} zoom={zoom} style={{ background: '#000' }}>
        <Layer repeat="x" top={20} height={100} {...layer} />
      </ParallaxScene>,
    );
    const count = (await pixelsOf(byId('scene'))).count(matches);
    unmount();
    return count;
  };
  const badge = <div style={{ width: 160, height: 100, background: '#c00' }} />;
  const photo = new OffscreenCanvas(100, 100);
  photo.getContext('2d').fillStyle = '#00f';
  photo.getContext('2d').fillRect(0, 0, 100, 100);

  test('keeps the size of pictures with a gap between them', async () => {
    const layer = { tiles: [blue, blue], tileSize: 24, gap: 12 };
    const isPainted = (_red, _green, value) => value > 100;
    const plain = await countIn(undefined, layer, isPainted);
    expect(plain).toBeGreaterThan(1000);
    expect(await countIn([1, 2], layer, isPainted)).toBe(plain);
  });

  test('keeps the colour of content that overhangs a picture', async () => {
    const src = URL.createObjectURL(await photo.convertToBlob());
    const tiles = [
      { content: badge, width: 100 },
      { src, width: 100, height: 100 },
    ];
    const isBadge = (red, _green, value) => red > 150 && value < 50;
    const plain = await countIn(undefined, { tiles }, isBadge);
    expect(plain).toBeGreaterThan(16_000);
    expect(await countIn([1, 2], { tiles }, isBadge)).toBe(plain);
  });
});
