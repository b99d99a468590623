import {
  Layer,
  Parallax,
  ParallaxBackground,
  ParallaxConfig,
  ParallaxScene,
} from 'react-parallax-scene';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import { Page, SCROLL_DRIVERS } from './support/drivers.js';
import { boxOf } from './support/entrance.js';
import { hurry } from './support/hurry.js';
import {
  byId,
  countGapPixels,
  frames,
  GAP,
  moveMouse,
  pixelsOf,
  recordConsole,
  scrollTo,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const blue = swatch('#00f');
const AWAY = [1270, 790];
const pointAt = (x, y) =>
  moveMouse(x, y)
    .then(() => frames(2))
    .then(untilAsleep);
const middleOf = (id) => {
  const { left, right, top, bottom } = boxOf(id);
  return [(left + right) / 2, (top + bottom) / 2];
};
const near = (values) => values.map((value) => expect.closeTo(value, 0));

beforeEach(() => {
  hurry();
  return moveMouse(...AWAY);
});
afterEach(() => moveMouse(...AWAY));

const place = { position: 'absolute', left: 100, top: 100, width: 300, height: 400 };
const dot = { position: 'absolute', left: 200, top: 60, width: 40, height: 40 };
const Poster = ({ onClick, ...props }) => (
  <Parallax
    lean={12}
    data-testid="poster"
    style={{ ...place, overflow: 'hidden', background: '#000' }}
    {...props}
  >
    <Parallax as="button" z={60} data-testid="title" style={dot} onClick={onClick} />
  </Parallax>
);

test('it turns toward the pointer as real 3D would, though it clips, and leaves nothing behind', async () => {
  const onClick = vi.fn();
  await show(
    <>
      <Poster onClick={onClick} />
      <div
        data-testid="real"
        style={{
          ...place,
          pointerEvents: 'none',
          transformStyle: 'preserve-3d',
          transform: 'perspective(800px) rotateX(6deg) rotateY(6deg)',
        }}
      >
        <div data-testid="raised" style={{ ...dot, translate: '0 0 60px' }} />
      </div>
    </>,
  );
  await pointAt(325, 200);
  const sides = (id) => ['left', 'top', 'right', 'bottom'].map((side) => boxOf(id)[side]);
  expect([sides('poster'), sides('title')]).toEqual([near(sides('real')), near(sides('raised'))]);
  await pointAt(...middleOf('title'));
  await commands.pressMouse(true);
  await commands.pressMouse(false);
  expect(onClick).toHaveBeenCalledOnce();
  await pointAt(...AWAY);
  expect([getComputedStyle(byId('poster')).transform, document.getAnimations().length]).toEqual([
    'none',
    0,
  ]);
});

test('it holds still with the pointer on an edge that has turned away from it', async () => {
  await show(<Poster />);
  await pointAt(300, 300);
  await pointAt(399, 300);
  const { right } = boxOf('poster');
  await pointAt(399, 301);
  expect([right < 395, boxOf('poster').right]).toEqual([true, expect.closeTo(right, 0)]);
});

test('its glare is brightest near the pointer, and goes with it', async () => {
  await show(<Poster glare />);
  await pointAt(130, 460);
  const { at } = await pixelsOf(byId('poster'));
  expect(at(50, 350)[0]).toBeGreaterThan(at(250, 200)[0] + 30);
  await pointAt(...AWAY);
  expect(byId('poster').children.length).toBe(1);
});

test('a finger does not turn it, and nothing does in the still state', async () => {
  const page = (paused) => (
    <ParallaxConfig paused={paused}>
      <Poster pointer />
    </ParallaxConfig>
  );
  const { rerender } = await show(page(false));
  byId('poster').dispatchEvent(
    new PointerEvent('pointermove', {
      pointerType: 'touch',
      clientX: 120,
      clientY: 120,
      bubbles: true,
    }),
  );
  await frames(5);
  expect(document.getAnimations().length).toBe(0);
  await pointAt(120, 120);
  rerender(page(true));
  await pointAt(130, 130);
  await expect.poll(() => [boxOf('poster').left, boxOf('poster').width]).toEqual([100, 300]);
});

test('a scene leans, and a raised picture that fills it shows no edge', async () => {
  await show(
    <ParallaxScene data-testid="scene" lean={12} style={{ ...place, height: 150, ...GAP }}>
      <Layer src={blue} z={60} />
      <Layer data-testid="title" z={60} align="center">
        Text
      </Layer>
    </ParallaxScene>,
  );
  await pointAt(250, 245);
  expect(middleOf('title')[1]).toBeGreaterThan(175 + 8);
  const { at, width, height } = await pixelsOf(byId('scene'));
  expect([at(width / 2, 2), at(width / 2, height - 3)]).toEqual([
    [0, 0, 255],
    [0, 0, 255],
  ]);
});

describe.each(SCROLL_DRIVERS)('beside scroll motion that %s plays', (_, style) => {
  test('an element sways against the pointer, or with it, on top of its keyframes', async () => {
    await show(
      <Page style={style}>
        <Parallax
          data-testid="against"
          pointer
          scroll="page"
          y={[0, 2200]}
          style={{ ...place, position: 'fixed' }}
        />
        <Parallax
          data-testid="with"
          pointer
          sway={{ x: -40, y: 0 }}
          style={{ ...place, position: 'fixed' }}
        />
      </Page>,
    );
    await scrollTo(50);
    await pointAt(960, 0);
    expect([middleOf('against'), middleOf('with')]).toEqual([
      near([250 - 12, 300 + 24 + 50]),
      near([250 + 20, 300]),
    ]);
  });
});

test('a background that sways shows no edge', async () => {
  await show(
    <section data-testid="card" style={{ ...place, ...GAP }}>
      <ParallaxBackground src={blue} pointer sway={50} depth={0} />
    </section>,
  );
  const lefts = [];
  for (const corner of [[0, 0], AWAY]) {
    await pointAt(...corner);
    lefts.push(document.querySelector('img').getBoundingClientRect().left);
    expect(await countGapPixels(byId('card'))).toBe(0);
  }
  expect(lefts[0] - lefts[1]).toBeGreaterThan(95);
});

test('with tilt a poster only leans, and a decoration sways', async () => {
  await show(
    <>
      <Poster tilt />
      <Parallax data-testid="leaf" tilt style={place} />
    </>,
  );
  for (const gamma of [0, 25]) {
    await frames(3);
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', { alpha: 0, beta: 0, gamma }));
  }
  await untilAsleep();
  expect(middleOf('leaf')).toEqual(near([250 - 24, 300]));
  const { m13, m41 } = new DOMMatrix(getComputedStyle(byId('poster')).transform);
  expect([m13, m41]).toEqual([expect.closeTo(-Math.sin((12 * Math.PI) / 180)), 0]);
});

test.each([
  [/<Parallax> z has no effect.*Give lean/, <Parallax key="" z={40} />],
  [/<Parallax> z has no effect/, <Parallax key="" lean={12} z={40} />],
  [
    /<Layer> z has no effect/,
    <ParallaxScene key="" height={100}>
      <Layer z={40}>Title</Layer>
    </ParallaxScene>,
  ],
  [/<Parallax> glare.*Add lean/, <Parallax key="" glare />],
  [/<ParallaxBackground> lean.*<Parallax> around/, <ParallaxBackground key="" lean={12} />],
])('a prop that has nothing to lean with says so: %s', async (warning, ui) => {
  const messages = recordConsole();
  await show(<section style={place}>{ui}</section>);
  expect(messages).toEqual([expect.stringMatching(warning)]);
});

test('z gets no warning in anything that leans, on any screen', async () => {
  const messages = recordConsole();
  await show(
    <>
      <Poster glare />
      <Parallax glare breakpoints={{ '(max-width: 100px)': { lean: 8 } }}>
        <p>
          <Parallax as="b" z={40} />
        </p>
      </Parallax>
      <ParallaxScene height={100} lean={8}>
        <Layer z={40}>
          <Parallax z={20} />
        </Layer>
      </ParallaxScene>
    </>,
  );
  expect(messages).toEqual([]);
});

test('an element of the site with a data-z of its own is left alone', async () => {
  await show(
    <Parallax data-testid="poster" lean={12} style={place}>
      <div data-testid="own" data-z="60" style={{ height: 40 }} />
    </Parallax>,
  );
  const { x, y } = byId('poster').getBoundingClientRect();
  await pointAt(x + 20, y + 20);
  expect(getComputedStyle(byId('poster')).transform).not.toBe('none');
  expect(getComputedStyle(byId('own')).transform).toBe('none');
});
