import { Layer, ParallaxScene } from 'react-parallax-scene';
import { expect, test, vi } from 'vitest';
import { byId, pixelsOf, placeOf, recordConsole, show, swatch } from './support/index.js';

const colorAt = async (x, y) => (await pixelsOf(byId('scene'))).at(x, y);

const scene = (layer) => (
  <ParallaxScene data-testid="scene" height={200}>
    <Layer {...layer} />
    <Layer data-testid="headline" align="center" height={20}>
      Headline
    </Layer>
  </ParallaxScene>
);

const WAYS = [
  ['a still image', (src) => ({ src })],
  ['a ring of one image', (src) => ({ src, drift: -20 })],
  ['a list of tiles', (src) => ({ tiles: [src, src], mirror: true })],
];

test.each(WAYS)('a blob URL works as %s', async (_, props) => {
  const blob = await (await fetch(swatch('#00f', 300).src)).blob();
  await show(scene(props(URL.createObjectURL(blob))));
  await expect.poll(() => colorAt(1200, 150)).toEqual([0, 0, 255]);
});

test.each(WAYS)('%s can fail, change and come back, and nothing else moves', async (way, props) => {
  recordConsole();
  const handlers = { onLoad: vi.fn(), onError: vi.fn() };
  const [blue, green] = [swatch('#00f', 300).src, swatch('#0f0', 70, 500).src];
  const { rerender } = await show(scene({ ...props(blue), ...handlers }));
  const places = () => [byId('scene').getBoundingClientRect(), placeOf(byId('headline'))];
  const before = places();
  for (const [src, color] of [
    [`data:image/png,${way}`, [255, 255, 255]],
    [green, [0, 255, 0]],
    [blue, [0, 0, 255]],
  ]) {
    rerender(scene({ ...props(src), ...handlers }));
    await expect
      .poll(async () => [await colorAt(8, 8), await colorAt(1200, 150)])
      .toEqual([color, color]);
    expect(places()).toEqual(before);
  }
  expect(handlers.onError).toHaveBeenCalledOnce();
  expect(handlers.onLoad).toHaveBeenCalledTimes(3);
});
