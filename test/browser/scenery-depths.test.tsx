import { ParallaxScene } from 'react-parallax-scene';
import { Particles, Rain, Shapes, Snow } from 'react-parallax-scene/scenery';
import { describe, expect, test } from 'vitest';
import { countChanges } from '../support/pixels.js';
import { SCENES } from '../support/scenery.js';
import {
  byId,
  countFrameRequests,
  frames,
  pixelsOf,
  placeOf,
  recordConsole,
  ringDistance,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const Scene = ({ width = 600, ...props }) => (
  <ParallaxScene
    data-testid="scene"
    height={400}
    style={{ width, background: '#000' }}
    {...props}
  />
);
const layers = () => [...byId('scene').querySelectorAll('.depth')];

/** The px/s of each depth's drawing, from the furthest. */
async function speeds() {
  const look = () => layers().map((layer) => placeOf(layer.querySelector('svg')));
  await frames(1);
  const [before, start] = [look(), document.timeline.currentTime];
  await frames(6);
  const seconds = (document.timeline.currentTime - start) / 1000;
  return look().map(({ x, y, width, height }, index) => ({
    x: ringDistance(x, before[index].x, width) / seconds,
    y: ringDistance(y, before[index].y, height) / seconds,
  }));
}

test('nearer snow falls faster, with the wind and with no frame callback', async () => {
  await show(
    <Scene>
      <Snow className="depth" wind={-1} />
    </Scene>,
  );
  await expect.poll(async () => (await speeds())[0].y).toBeGreaterThan(0);
  await untilAsleep();
  const [far, middle, near] = await speeds();
  expect(far.y).toBeGreaterThan(10);
  expect(middle.y).toBeGreaterThan(far.y * 1.3);
  expect(near.y).toBeGreaterThan(middle.y * 1.3);
  expect(near.x).toBeLessThan(-60);
  expect(await countFrameRequests()).toBe(0);
});

test('bubbles rise, and `drift` sets the speed of the nearest', async () => {
  const { rerender } = await show(
    <Scene>
      <Particles className="depth" variant="bubbles" />
    </Scene>,
  );
  await expect
    .poll(async () => (await speeds()).map(({ y }) => Math.sign(y)))
    .toEqual([-1, -1, -1]);
  rerender(
    <Scene>
      <Rain className="depth" drift={{ y: 100 }} />
    </Scene>,
  );
  await untilAsleep();
  await expect
    .poll(async () => (await speeds()).map(({ y }) => y))
    .toEqual([35, 62, 100].map((speed) => expect.closeTo(speed, -1)));
});

test.each([1, 2, 3])(
  'with %i layers, what names an element goes to the nearest alone',
  async (count) => {
    const ref = { current: null };
    await show(
      <Scene paused>
        <Snow ref={ref} id="snow" className="depth" layers={count} top={100} />
      </Scene>,
    );
    expect(layers().map((layer) => placeOf(layer).y)).toEqual(Array(count).fill(100));
    expect([...document.querySelectorAll('#snow')]).toEqual([ref.current]);
    expect(layers().pop()).toBe(ref.current);
    expect((await pixelsOf(byId('scene'))).count((red) => red > 100)).toBeGreaterThan(100);
  },
);

describe.each([375, 1000])('at %i px, <Shapes>', (width) => {
  test('shows images and icons apart from each other, and clear of the middle', async () => {
    const icon = (
      <svg width={24} height={24} viewBox="0 0 1 1">
        <path fill="currentColor" d="M0 0h1v1H0z" />
      </svg>
    );
    await show(
      <Scene paused width={width}>
        <Shapes
          density={1}
          clearMiddle
          images={[swatch('#f00')]}
          icons={[icon]}
          colors={['#00f']}
        />
      </Scene>,
    );
    const boxes = [...byId('scene').querySelectorAll('img, svg[width="24"]')].map(placeOf);
    const meet = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect(boxes).toHaveLength(16);
    for (const box of boxes) {
      expect(boxes.filter((other) => meet(box, other))).toEqual([box]);
      expect(meet(box, { x: width * 0.2, y: 90, width: width * 0.6, height: 220 })).toBe(false);
    }
    const { count } = await pixelsOf(byId('scene'));
    expect(count((red) => red > 250)).toBeGreaterThan(2000);
    expect(count((_, __, blue) => blue > 250)).toBeGreaterThan(2000);
  });
});

test.each([
  [Snow, { wind: 'north' }, '<Snow> wind'],
  [Rain, { layers: 40 }, '<Rain> layers'],
  [Particles, { variant: 'stars' }, '<Particles> variant'],
  [Shapes, { images: 'logo.png' }, '<Shapes> images'],
  [Shapes, { icons: [() => null] }, '<Shapes> icons'],
])('a bad option (%#) warns once, and the default is drawn', async (Piece, props, name) => {
  const messages = recordConsole();
  const { container, rerender } = await show(
    <Scene paused>
      <Piece />
    </Scene>,
  );
  const before = container.innerHTML;
  rerender(
    <Scene paused>
      <Piece {...props} />
    </Scene>,
  );
  await frames(3);
  expect(container.innerHTML).toBe(before);
  expect(messages).toEqual([expect.stringContaining(`${name} cannot be`)]);
});

test.each(SCENES)('%s is a still under reduced motion', async (_, Complete) => {
  await show(
    <Complete data-testid="scene" height={200} style={{ width: 300 }} reducedMotion="always" />,
  );
  const before = await pixelsOf(byId('scene'));
  await frames(10);
  const { data } = await pixelsOf(byId('scene'));
  expect(countChanges(before.data, data)).toBe(0);
});
