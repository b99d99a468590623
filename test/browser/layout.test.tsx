import { screen } from '@testing-library/react';
import { createRef } from 'react';
import { Clouds, Layer, ParallaxScene } from 'react-parallax-scene';
import { Mountains, Sky } from 'react-parallax-scene/scenery';
import { describe, expect, test } from 'vitest';
import { BLUE, GREEN, RED, WHITE } from './support/colors.js';
import { byId, pixelsOf, placeOf, show, svgImage, swatch } from './support/index.js';

/** Red, green and blue thirds, side by side. */
const thirds = svgImage(
  300,
  100,
  '<path fill="#f00" d="M0 0h100v100H0z"/><path fill="#0f0" d="M100 0h100v100H100z"/><path fill="#00f" d="M200 0h100v100H200z"/>',
);

async function look(props, layers) {
  await show(
    <ParallaxScene data-testid="scene" height={200} style={{ width: 600 }} {...props}>
      {layers}
    </ParallaxScene>,
  );
  return pixelsOf(byId('scene'));
}

describe('the height of a scene', () => {
  const tall = <div style={{ height: 900 }} />;
  test.each([
    ['is 16:9 by default', {}, 720],
    ['takes pixels', { height: 300 }, 300],
    ['takes any CSS length', { height: '50vh' }, 400],
    ['comes from style', { style: { height: 250 } }, 250],
    ['comes from a class', { className: 'short' }, 120],
    [
      '"auto" fits its plain children',
      { height: 'auto', children: <p style={{ height: 50, margin: 10 }} /> },
      70,
    ],
    ['grows with taller content', { children: tall }, 900],
    ['grows past a given height too', { height: 300, children: tall }, 900],
    ['does not grow with a layer', { height: 300, children: <Layer>{tall}</Layer> }, 300],
  ])('%s', async (_, props, height) => {
    await show(
      <>
        <style>{'.short{height:120px}'}</style>
        <ParallaxScene data-testid="scene" {...props} />
      </>,
    );
    expect(byId('scene').getBoundingClientRect()).toMatchObject({ width: 1280, height });
  });
});

test.each([
  [{}, { x: 0, y: 0, width: 600, height: 200 }],
  [
    { height: 80, bottom: 0 },
    { x: 0, y: 120, width: 600, height: 80 },
  ],
  [
    { top: '10%', left: 50, right: '50%' },
    { x: 50, y: 20, width: 250, height: 180 },
  ],
  [
    { width: '10rem', right: 0, height: '25%' },
    { x: 440, y: 0, width: 160, height: 50 },
  ],
])('the box %j is the same in a right-to-left page', async (box, expected) => {
  await look({ dir: 'rtl' }, <Layer data-testid="box" src={thirds} {...box} />);
  expect(placeOf(byId('box'))).toEqual(expected);
});

test.each([
  ['center', 280, 90],
  ['top', 280, 0],
  ['bottom left', 0, 180],
  ['center right', 560, 90],
  [undefined, 0, 0],
])('align=%s places the children', async (align, x, y) => {
  await look(
    {},
    <Layer align={align}>
      <div data-testid="item" style={{ width: 40, height: 20 }} />
    </Layer>,
  );
  expect(placeOf(byId('item'))).toMatchObject({ x, y });
});

test.each([
  ['0% 50%', RED],
  [undefined, GREEN],
  ['right', BLUE],
])('focus=%s chooses what survives cropping', async (focus, color) => {
  const { at } = await look({ focus, style: { width: 200 } }, <Layer src={thirds} />);
  expect([at(2, 100), at(197, 100)]).toEqual([color, color]);
});

test('fit="contain" shows the whole image', async () => {
  const { at } = await look({ height: 400 }, <Layer src={thirds} fit="contain" />);
  expect([at(2, 200), at(597, 200), at(300, 95)]).toEqual([RED, BLUE, WHITE]);
});

test('images of one size line up at rest, whatever their depths', async () => {
  const half = (x, fill) => svgImage(300, 100, `<path fill="${fill}" d="M${x} 0h60v100h-60z"/>`);
  const { count } = await look({ pointer: true, focus: '30% 80%' }, [
    <Layer key="a" src={half(100, '#f00')} depth={0.9} />,
    <Layer key="b" src={half(100, '#00f')} depth={0.1} />,
  ]);
  expect(count((red, green) => red > 200 && green < 100)).toBe(0);
  expect(count((red, _, blue) => red === 0 && blue === 255)).toBeGreaterThan(20_000);
});

test('pixelated keeps pixel art crisp', async () => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 1 });
  canvas.getContext('2d').fillRect(0, 0, 1, 1);
  const { count } = await look({}, <Layer src={canvas.toDataURL()} pixelated drift={-50} />);
  expect(count((red) => red > 0 && red < 255)).toBe(0);
  expect(count((red) => red === 0)).toBeGreaterThan(30_000);
});

test('JSX order is paint order, for plain children and wrapped layers too', async () => {
  const Wrapped = (props) => (
    <div>
      <Layer {...props} />
    </div>
  );
  const { at } = await look({}, [
    <Layer key="a" src={swatch('#f00')} />,
    <div key="b" style={{ width: 400, height: 100, background: '#0f0' }} />,
    <Wrapped key="c" src={swatch('#00f')} width={200} />,
  ]);
  expect([at(100, 50), at(100, 150), at(300, 50), at(500, 50)]).toEqual([BLUE, BLUE, GREEN, RED]);
});

const blue = swatch('#00f');

test.each([
  ['an image', Layer, { src: blue }],
  ['an image with depth', Layer, { src: blue, depth: 0.5, align: 'top left' }],
  ['an image with sources', Layer, { src: thirds, sources: [{ media: 'all', src: blue }] }],
  ['a repeating image', Layer, { src: blue, repeat: 'x' }],
  ['a sky', Sky, {}],
  ['mountains', Mountains, { height: '100%' }],
  ['clouds', Clouds, { src: blue, height: '100%', drift: 0 }],
])('a layer’s content is over its own picture, for %s', async (_, Piece, props) => {
  const pixels = await look(
    {},
    <>
      <Layer src={swatch('#f00')} />
      <Piece {...props}>
        <p style={{ width: 50, height: 200, margin: 0, background: '#0f0' }}>&nbsp;</p>
      </Piece>
      <button hidden />
    </>,
  );
  expect([pixels.at(25, 10), pixels.at(25, 190)]).toEqual([GREEN, GREEN]);
  if (Piece === Layer) expect(pixels.at(75, 100)).toEqual(BLUE);
});

test('content takes clicks, and the empty part of a layer lets them through', async () => {
  await look({}, [
    <button key="a" style={{ width: 100, height: 100 }}>
      Under
    </button>,
    <Layer key="b" align="center">
      <a href="#go">Go</a>
    </Layer>,
    <Layer key="c" src={thirds} />,
    <Layer key="d" tiles={[thirds]} drift={-10} />,
  ]);
  expect(document.elementFromPoint(50, 50)).toBe(screen.getByRole('button'));
  expect(document.elementFromPoint(300, 100)).toBe(screen.getByRole('link'));
});

test('className, style, ref and other attributes reach the root, and no prop leaks', async () => {
  const [scene, layer] = [createRef(), createRef()];
  await look(
    { ref: scene, className: 'hero', id: 'top', velocity: 1, tilt: true },
    <Layer
      ref={layer}
      className="far"
      style={{ zIndex: 3 }}
      title="Hills"
      src={thirds}
      depth={1}
      mirror
    />,
  );
  expect(scene.current.matches('#top.hero:not([velocity],[tilt],[height])')).toBe(true);
  expect(layer.current.matches('.far[title=Hills]:not([depth],[mirror],[src])')).toBe(true);
  expect(layer.current.style.zIndex).toBe('3');
});
