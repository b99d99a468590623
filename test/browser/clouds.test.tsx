import { Clouds, ParallaxScene } from 'react-parallax-scene';
import { expect, test } from 'vitest';
import { COPY } from '../support/markup.js';
import {
  artOf,
  byId,
  pixelsOf,
  placeOf,
  recordConsole,
  ringDistance,
  show,
  swatch,
} from './support/index.js';

const inSky = (clouds, props = {}) => (
  <ParallaxScene data-testid="scene" height={500} style={{ background: '#000' }} paused {...props}>
    {clouds}
  </ParallaxScene>
);
const countLit = async () => (await pixelsOf(byId('scene'))).count((red) => red > 60);
const firstCopy = () => byId('clouds').querySelector(COPY);
const sprites = () => [...firstCopy().querySelectorAll('img')].map(placeOf);

test('with no props, clouds drift left in the upper part of the scene', async () => {
  await show(inSky(<Clouds data-testid="clouds" />, { paused: false }));
  expect(placeOf(byId('clouds'))).toMatchObject({ y: 0, height: 200 });
  expect(await countLit()).toBeGreaterThan(5000);
  const start = artOf('clouds').x;
  const period = placeOf(firstCopy()).width;
  await expect.poll(() => ringDistance(artOf('clouds').x, start, period)).toBeLessThan(-2);
});

test.each(['soft', 'flat', 'wisps'])('a denser %s sky has more cloud', async (variant) => {
  const sky = (density) => inSky(<Clouds variant={variant} density={density} height={120} />);
  const { rerender } = await show(sky(0));
  const sparse = await countLit();
  expect(sparse).toBeGreaterThan(100);
  rerender(sky(1));
  await expect.poll(countLit).toBeGreaterThan(sparse * 2);
});

test('at the default height, one tile spans an ultrawide screen', async () => {
  await show(inSky(<Clouds data-testid="clouds" />, { height: 700 }));
  expect(placeOf(firstCopy()).width).toBeGreaterThan(3440);
});

test('a sprite is scattered by the seed, whole and in several sizes', async () => {
  const sky = (seed) => inSky(<Clouds data-testid="clouds" src={swatch('#fff').src} seed={seed} />);
  const { rerender } = await show(sky(1));
  const places = sprites();
  const tile = placeOf(firstCopy());
  expect(new Set(places.map(({ height }) => Math.round(height))).size).toBeGreaterThan(8);
  for (const { x, y, width, height } of places) {
    expect(Math.min(x - tile.x, y)).toBeGreaterThanOrEqual(0);
    expect(x + width).toBeLessThanOrEqual(tile.x + tile.width);
    expect(y + height).toBeLessThanOrEqual(tile.height);
  }
  expect(await countLit()).toBeGreaterThan(5000);
  rerender(sky(2));
  await expect.poll(sprites).not.toEqual(places);
  rerender(sky(1));
  await expect.poll(sprites).toEqual(places);
});

test('a sheet is looped across the whole box', async () => {
  await show(inSky(<Clouds sheet src={swatch('#fff', 300, 100)} height={100} />));
  const { width } = await pixelsOf(byId('scene'));
  expect(await countLit()).toBe(width * 100);
});

test('a huge density is held to 1, with one warning', async () => {
  const messages = recordConsole();
  const sky = (density) =>
    inSky(<Clouds data-testid="clouds" src={swatch('#fff')} density={density} />);
  const { rerender } = await show(sky(1e12));
  const { length } = sprites();
  rerender(sky(1));
  expect(sprites()).toHaveLength(length);
  expect(messages).toEqual([expect.stringMatching(/<Clouds> density .* from 0 to 1/)]);
});
