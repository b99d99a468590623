import { lazy, Suspense } from 'react';
import { Layer, Parallax, ParallaxScene, SceneControls } from 'react-parallax-scene';
import { Shapes } from 'react-parallax-scene/scenery';
import { describe, expect, test } from 'vitest';
import { BLUE, GREEN, RED } from './support/colors.js';
import { Page } from './support/drivers.js';
import {
  byId,
  moveMouse,
  pixelsOf,
  placeOf,
  scrollTo,
  settle,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const blue = swatch('#00f');

/** An element as a Server Component hands over a large one. */
const lazyElement = (element) => ({
  ...lazy(null),
  _payload: element,
  _init: (payload) => payload,
});

test.each([
  [{}, 3],
  [{ opacity: [1, 0], y: [0, 40] }, 3],
  [{ depth: 0.5 }, 5],
])('an image with %j is %s elements', async (props, count) => {
  await show(
    <ParallaxScene data-testid="scene" height={200}>
      <Layer src={blue} {...props} />
    </ParallaxScene>,
  );
  expect(byId('scene').querySelectorAll('*')).toHaveLength(count);
});

test('the pointer writes to one element of each layer', async () => {
  await show(
    <ParallaxScene data-testid="scene" height={200} pointer>
      <Layer src={blue} depth={0.5} />
      <Layer tiles={[blue]} depth={0.2} />
      <Layer>Headline</Layer>
    </ParallaxScene>,
  );
  await moveMouse(100, 100);
  await untilAsleep();
  const written = new Set();
  const observer = new MutationObserver((records) =>
    records.forEach(({ target }) => written.add(target)),
  );
  observer.observe(byId('scene'), { attributes: true, subtree: true });
  await moveMouse(900, 100);
  await settle();
  observer.disconnect();
  await moveMouse(900, 700);
  expect(written.size).toBe(3);
});

test('new props move what a layer holds, and remount none of it', async () => {
  const page = (layer, scene?) => (
    <Page>
      <ParallaxScene height={400} {...scene}>
        <Layer {...layer}>
          <input data-testid="field" style={{ display: 'block' }} />
        </Layer>
      </ParallaxScene>
    </Page>
  );
  const { rerender } = await show(page({}));
  const field = byId('field');
  await scrollTo(200);
  for (const [layer, scene, x, y] of [
    [{ depth: 0.5 }, {}, 0, 100],
    [{ depth: 0.25, x: [0, 80], src: blue }, {}, 40, 50],
    [{ overscan: 2 }, { pan: { x: [0, 100] } }, -50, 0],
    [{}, { scroll: 'cover', pointer: true }, 0, 0],
  ]) {
    rerender(page(layer, scene));
    await settle();
    expect(byId('field')).toBe(field);
    expect(placeOf(field)).toMatchObject({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  }
});

test.each([
  ['style', { style: { mixBlendMode: 'multiply' } }],
  ['a class', { className: 'multiply' }],
])('a layer with depth blends with those behind it, by %s', async (_, props) => {
  await show(
    <ParallaxScene data-testid="scene" height={100}>
      <style>{'.multiply{mix-blend-mode:multiply}'}</style>
      <Layer src={swatch('#ff0')} depth={0.8} />
      <Layer src={swatch('#0ff')} depth={0.4} {...props} />
    </ParallaxScene>,
  );
  expect((await pixelsOf(byId('scene'))).at(50, 50)).toEqual([0, 255, 0]);
});

describe.each([
  ['a button', {}],
  ['a button and a fade', { fade: 'bottom' }],
  ['a button in a pinned scene', { scroll: 'pin' }],
])('beside %s', (_, scene) => {
  const CLASSES = '.multiply{mix-blend-mode:multiply}.raised{z-index:1}.lowered{z-index:-1}';
  async function expectColors(layers, colors) {
    await show(
      <ParallaxScene data-testid="scene" height={100} style={{ background: '#fff' }} {...scene}>
        <style>{CLASSES}</style>
        {layers}
        <button style={{ float: 'right' }}>Menu</button>
      </ParallaxScene>,
    );
    const read = async () => {
      const { at } = await pixelsOf(byId('scene'));
      return [at(25, 25), at(150, 25)];
    };
    await expect.poll(read).toEqual(colors);
  }
  const badge = <p style={{ width: 50, height: 50, margin: 0, background: '#f00' }} />;

  test.each([
    ['style', { style: { mixBlendMode: 'multiply' } }],
    ['a class', { className: 'multiply' }],
  ])('a layer that blends by %s stays under the next one', (_, props) =>
    expectColors(
      <>
        <Layer src={swatch('#ff0')} depth={0.8} />
        <Layer src={swatch('#0ff')} depth={0.4} {...props} />
        <Layer>{badge}</Layer>
      </>,
      [RED, GREEN],
    ),
  );

  test('a class raises a layer over the next one', () =>
    expectColors(
      <>
        <Layer className="raised">{badge}</Layer>
        <Layer src={blue} />
      </>,
      [RED, BLUE],
    ));

  test('a class raises a layer that blends by its style', () =>
    expectColors(
      <>
        <Layer className="raised" style={{ mixBlendMode: 'screen' }}>
          {badge}
        </Layer>
        <Layer src={blue} />
      </>,
      [[255, 0, 255], BLUE],
    ));

  test('a layer that a class lowers stays over the scene’s background', () =>
    expectColors(<Layer className="lowered" src={blue} />, [BLUE, BLUE]));
});

test('a layer blends by a rule that no script has seen', async () => {
  await show(
    <ParallaxScene data-testid="scene" height={100} velocity={1}>
      <style>{'#cyan{mix-blend-mode:multiply}'}</style>
      <Layer src={swatch('#ff0')} />
      <Layer src={swatch('#0ff')} id="cyan" />
      <SceneControls />
    </ParallaxScene>,
  );
  expect((await pixelsOf(byId('scene'))).at(50, 50)).toEqual([0, 255, 0]);
});

test.each([
  ['the scene', { overflow: 'hidden' }, {}],
  ['a wrapper in it', {}, { overflow: 'hidden', height: 400 }],
])('depth works with hidden overflow on %s', async (_, scene, wrapper) => {
  await show(
    <Page>
      <ParallaxScene height={400} style={scene}>
        <div style={wrapper}>
          <Layer data-testid="far" src={blue} depth={0.5} />
        </div>
      </ParallaxScene>
    </Page>,
  );
  await scrollTo(200);
  expect(placeOf(byId('far')).y).toBeCloseTo(100, 1);
});

test('a tint that comes as a lazy element takes no clicks', async () => {
  await show(
    <ParallaxScene height={100}>
      <button data-testid="under">Go</button>
      <Layer>{lazyElement(<div style={{ height: '100%', background: '#0008' }} />)}</Layer>
    </ParallaxScene>,
  );
  expect(document.elementFromPoint(10, 10)).toBe(byId('under'));
});

test('<Shapes> shows icons that come as lazy elements', async () => {
  const icons = [0, 1, 2, 3, 4, 5].map((index) => <i key={index} data-icon={index} />);
  await show(
    <Suspense>
      <ParallaxScene height={600}>
        <Shapes
          density={1}
          icons={icons.map((icon, index) => (index < 4 ? icon : lazyElement(icon)))}
        />
      </ParallaxScene>
    </Suspense>,
  );
  const shown = [...document.querySelectorAll('[data-icon]')].map(({ dataset }) => dataset.icon);
  expect(new Set(shown).size).toBe(6);
});

test('elements with the same keyframes share one style sheet', async () => {
  const sheetsFor = async (length) => {
    const entrances = Array.from({ length }, (_, key) => (
      <Parallax key={key} scroll="enter" y={[48, 0]} opacity={[0, 1]} range={[key / 100, 1]} />
    ));
    const { unmount } = await show(entrances);
    const count = document.styleSheets.length;
    unmount();
    return count;
  };
  expect(await sheetsFor(50)).toBe(await sheetsFor(2));
});
