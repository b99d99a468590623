import { createRef } from 'react';
import { screen } from '@testing-library/react';
import { Clouds, Layer, ParallaxScene, useParallaxCamera } from 'react-parallax-scene';
import { describe, expect, test } from 'vitest';
import { showWithCamera } from './support/drivers.js';
import {
  artOf,
  byId,
  pixelsOf,
  placeOf,
  settle,
  show,
  svgImage,
  swatch,
  recordConsole,
} from './support/index.js';

const COLORS = { '255,0,0': 'red', '0,255,0': 'green', '0,0,255': 'blue', '255,255,255': 'none' };
const [red, green, blue] = [swatch('#f00', 300), swatch('#0f0', 500), swatch('#00f', 200)];
const redBlue = svgImage(
  200,
  100,
  '<path fill="#f00" d="M0 0h50v100H0z"/><path fill="#00f" d="M50 0h150v100H50z"/>',
);

/** The runs of colour along a line through the scene, such as "red 300". */
async function runs(axis = 'x', across = 10) {
  const { at, width, height } = await pixelsOf(byId('scene'));
  const found = [];
  for (let step = 0; step < (axis === 'x' ? width : height); step++) {
    const color = COLORS[String(axis === 'x' ? at(step, across) : at(across, step))] ?? 'blend';
    if (found.at(-1)?.[0] === color) found.at(-1)[1]++;
    else found.push([color, 1]);
  }
  return found.map((run) => run.join(' ')).join(', ');
}

const showRing = (layer, scene = {}) =>
  showWithCamera(
    { 'data-testid': 'scene', height: 100, ...scene },
    <Layer data-testid="ring" {...layer} />,
  );

test.each(['ltr', 'rtl'])(
  'unequal tiles and gaps start at the left and wrap both ways: %s',
  async (dir) => {
    const { moveTo } = await showRing({ tiles: [red, green, { gap: 120 }, blue] }, { dir });
    expect(await runs()).toBe('red 300, green 500, none 120, blue 200, red 160');
    await moveTo({ x: 1000 });
    expect(await runs()).toBe('blue 120, red 300, green 500, none 120, blue 200, red 40');
    await moveTo({ x: -50 });
    expect(await runs()).toBe('blue 50, red 300, green 500, none 120, blue 200, red 110');
  },
);

test('bare URLs are laid out as sized images are', async () => {
  const { moveTo } = await showRing({ tiles: [red.src, blue.src] }, { height: 200 });
  await moveTo({ x: 900 });
  expect(await runs()).toBe('blue 100, red 600, blue 400, red 180');
});

test('a ring on y fits the width', async () => {
  const tiles = [swatch('#f00', 100, 50), { gap: 30 }, swatch('#00f', 100, 100)];
  const { moveTo } = await showRing({ tiles, repeat: 'y', width: 200 }, { height: 500 });
  await moveTo({ y: -20 });
  expect(await runs('y')).toBe('blue 20, red 100, none 30, blue 200, red 100, none 30, blue 20');
  expect(await runs('x', 30)).toBe('red 200, none 1080');
});

test("a gap's percentage is of the scene's width, not the box's", async () => {
  await showRing({ tiles: [red, { gap: '25%' }], width: 1000 });
  expect(await runs()).toBe('red 300, none 320, red 300, none 360');
});

test.each([
  [{ gap: 300 }, 'red 100, blue 300, none 300, red 100, blue 300, none 180'],
  [{ tileSize: 'natural', width: 400 }, 'red 50, blue 150, red 50, blue 150, none 880'],
  [{ tileSize: 300 }, 'red 150, blue 450, red 150, blue 450, red 80'],
  [{ tileSize: '150%' }, 'red 150, blue 450, red 150, blue 450, red 80'],
])('one image with %j', async (props, expected) => {
  await showRing({ src: redBlue, repeat: 'x', ...props }, { height: 200 });
  expect(await runs()).toBe(expected);
});

test('mirror flips every other copy', async () => {
  const { moveTo } = await showRing({ src: redBlue, repeat: 'x', mirror: true });
  await moveTo({ x: -400 });
  const { at } = await pixelsOf(byId('scene'));
  const names = [25, 125, 275, 375, 425, 525].map((x) => COLORS[String(at(x, 50))]);
  expect(names).toEqual(['red', 'blue', 'blue', 'red', 'red', 'blue']);
});

test('React content is a tile, and children repeat with the layer', async () => {
  const block = (color, width) => <div style={{ width, height: 100, background: color }} />;
  const first = await showRing({ tiles: [red, { content: block('#00f', '100%'), width: 400 }] });
  expect(await runs()).toBe('red 300, blue 400, red 300, blue 280');
  first.unmount();
  await showRing({
    repeat: 'x',
    gap: 50,
    children: (
      <>
        {block('#f00', 400)}
        {block('#0f0', 300)}
      </>
    ),
  });
  expect(await runs()).toBe('red 400, none 50, green 300, none 50, red 400, none 50, green 30');
});

test.each([
  [{ src: swatch('#00f', 16, 16), repeat: 'both' }],
  [{ src: swatch('#00f', 16, 16), repeat: 'both', mirror: true }],
  [{ tiles: [swatch('#00f', 16, 16), swatch('#00f', 8, 16)], tileSize: 'natural' }],
])('16 px tiles over 5120 px take a handful of elements (%#)', async (layer) => {
  await showRing(layer, { style: { width: 5120 } });
  expect(byId('ring').querySelectorAll('*').length).toBeLessThan(20);
  expect(await runs()).toBe('blue 1280');
});

test('small tiles keep their order and widths', async () => {
  const tiles = [swatch('#f00', 16, 16), { gap: 8 }, swatch('#00f', 8, 16)];
  const { moveTo } = await showRing({ tiles, tileSize: 'natural' });
  await moveTo({ x: 36 });
  expect(await runs()).toBe(
    `red 12${', none 8, blue 8, red 16'.repeat(39)}, none 8, blue 8, red 4`,
  );
});

test('a change of tiles is drawn', async () => {
  const scene = (tiles) => (
    <ParallaxScene data-testid="scene" height={100}>
      <Layer tiles={tiles} />
    </ParallaxScene>
  );
  const { rerender } = await show(scene([green, green, green]));
  rerender(scene([blue.src, { gap: 400 }]));
  await expect.poll(runs).toBe('blue 200, none 400, blue 200, none 400, blue 80');
});

describe('a ring of 1,000 tiles', () => {
  const tiles = Array.from({ length: 1000 }, (_, index) => ({
    content: <b>{index}</b>,
    width: 100 + (index % 2) * 100,
  }));
  const startOf = (index) => placeOf(screen.getByText(index).parentElement).x;

  test('mounts only those near the view, each in its place, across the wrap too', async () => {
    const { moveTo } = await showRing({ tiles });
    await moveTo({ x: 75_010 });
    expect([startOf(500), startOf(501), startOf(508)]).toEqual([-10, 90, 1190]);
    expect(byId('ring').querySelectorAll('b').length).toBeLessThan(30);
    await moveTo({ x: -300 });
    expect([startOf(998), startOf(999), startOf(0)]).toEqual([0, 100, 300]);
  });

  test('keeps the view covered as it drifts', async () => {
    await showRing({ tiles: Array.from({ length: 1000 }, () => blue), drift: -400 });
    const first = byId('ring').querySelector('img');
    while (first.isConnected) expect(await runs()).toBe('blue 1280');
    await settle();
    expect(await runs()).toBe('blue 1280');
  });
});

test('<Clouds src sheet> loops the image in the upper part of the scene, drifting left', async () => {
  await show(
    <ParallaxScene data-testid="scene" height={500}>
      <Clouds data-testid="clouds" src={blue} sheet />
    </ParallaxScene>,
  );
  expect(await runs('y')).toBe('blue 200, none 300');
  await expect.poll(() => placeOf(byId('clouds').querySelector('img')).x).toBeLessThan(-2);
  expect(await runs()).toBe('blue 1280');
});

test('a tile added to a ring leaves the tiles before it in place', async () => {
  let camera;
  function Scene({ tiles }) {
    camera = useParallaxCamera();
    return (
      <ParallaxScene height={100} camera={camera}>
        <Layer data-testid="ring" tiles={tiles} />
      </ParallaxScene>
    );
  }
  const { rerender } = await show(<Scene tiles={[red, green, blue]} />);
  camera.moveTo({ x: 900 });
  await settle();
  rerender(<Scene tiles={[red, green, blue, blue]} />);
  await settle();
  expect(artOf('ring').x).toBe(-900);
});

describe('a ring of 5,000 tiles', () => {
  const tiles = Array(5000).fill(red);

  test.each([[false], [''], [[null, false]]])(
    'mounts few of them beside a child of %j',
    async (child) => {
      await show(
        <ParallaxScene height={100}>
          <Layer data-testid="ring" tiles={tiles}>
            {child}
          </Layer>
        </ParallaxScene>,
      );
      expect(byId('ring').querySelectorAll('img').length).toBeLessThan(20);
      expect(byId('ring').ariaHidden).toBe('true');
    },
  );

  test('is described once by its alt', async () => {
    await show(
      <ParallaxScene height={100}>
        <Layer tiles={tiles} alt="Our town" />
      </ParallaxScene>,
    );
    expect(screen.getAllByRole('img', { name: 'Our town' })).toHaveLength(1);
  });
});

test('a ref deep in repeated content goes to the first copy, with no warning', async () => {
  const messages = recordConsole();
  const ref = createRef<HTMLElement>();
  await show(
    <ParallaxScene height={50}>
      <Layer drift={-20}>
        <p style={{ width: 300 }}>
          <b ref={ref}>One</b>
          <i>Two</i>
        </p>
      </Layer>
    </ParallaxScene>,
  );
  expect([ref.current.closest('[data-copy]'), messages]).toEqual([null, []]);
});
