import { Canvas } from '@react-three/fiber';
import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import * as dom from 'react-parallax-scene';
import { Hills, Mountains, Sky, Stars } from 'react-parallax-scene/scenery';
import * as three from 'react-parallax-scene/three';
import { byId, moveMouse, pixelsOf, placeOf, scrollTo, settle, swatch } from '../support/index.js';
import { countDifferent, HEIGHT, marked, WIDTH } from './support.js';

const { Layer, Clouds } = three;
const [blue, green, gold] = [
  marked('#14c', 160, 100),
  marked('#1a4', 50, 100),
  marked('#ea0', 90, 60),
];
const photo = marked('#14c', 300, 300);
const tiles = [blue, green, { gap: 30 }, gold, { gap: '10%' }];
const viewBoxOnly = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 777"><path d="M0 0 1000 777H0z" fill="#14c"/></svg>')}`;

function pixelArt() {
  const context = Object.assign(document.createElement('canvas'), {
    width: 4,
    height: 4,
  }).getContext('2d');
  context.fillRect(0, 0, 3, 1);
  context.fillRect(1, 2, 1, 2);
  return context.canvas.toDataURL();
}

/** Draws a scene twice in one place, so that both get the same pointer and scroll. */
async function showBoth(props, layers, above) {
  const cameras = [];
  const place = {
    position: 'absolute',
    top: above,
    width: WIDTH,
    height: HEIGHT,
    background: '#f00',
  };
  function Both() {
    cameras[0] = dom.useParallaxCamera();
    cameras[1] = three.useParallaxCamera();
    return (
      <div style={{ height: 3000, '--ink': '#609' }}>
        <dom.ParallaxScene
          data-testid="dom"
          {...props}
          height={HEIGHT}
          style={place}
          camera={cameras[0]}
        >
          {layers}
        </dom.ParallaxScene>
        <div data-testid="three" style={place}>
          <Canvas frameloop="demand">
            <three.ParallaxScene {...props} camera={cameras[1]}>
              {layers}
            </three.ParallaxScene>
          </Canvas>
        </div>
      </div>
    );
  }
  render(<Both />);
  await settle();
  return cameras;
}

async function countMismatches(tolerance) {
  byId('three').style.opacity = '0';
  const inDom = await pixelsOf(byId('dom'));
  byId('three').style.opacity = '1';
  const inThree = await pixelsOf(byId('three'));
  const isDrawn = inThree.count((red, other) => red < 250 || other > 5) > 1000;
  if (!isDrawn) return Infinity;
  return (
    countDifferent(inDom, inThree, 1, tolerance) + countDifferent(inThree, inDom, 1, tolerance)
  );
}

const SCENES = {
  'a cover picture with a focus': {
    props: { focus: 'right 10px bottom 20%' },
    layers: <Layer src={photo} />,
  },
  'a contained picture in a box of CSS lengths': {
    layers: (
      <Layer src={photo} fit="contain" right="2em" top="calc(10% + 5px)" width="50%" height={120} />
    ),
  },
  'unequal tiles and gaps': {
    layers: <Layer tiles={tiles} height={120} bottom={10} gap={7} />,
    to: { x: 333 },
  },
  'tiles of unknown size, one an SVG with only a viewBox': {
    layers: <Layer tiles={[blue.src, viewBoxOnly]} height={100} left={30} right={50} />,
    to: { x: -5040 },
  },
  'natural tiles, aligned': {
    layers: <Layer tiles={tiles} tileSize="natural" align="center" />,
    to: { x: 70 },
  },
  'a ring on y': {
    layers: <Layer tiles={tiles} repeat="y" width={100} right={20} />,
    to: { y: -90 },
  },
  'a list that does not repeat': { layers: <Layer tiles={tiles} repeat={false} height={60} /> },
  'a mirrored ring': {
    layers: <Layer tiles={[blue, green]} mirror height={100} gap={10} />,
    to: { x: 130 },
    tolerance: 16,
  },
  'a mirrored plane': {
    layers: <Layer src={blue} repeat="both" mirror />,
    to: { x: 45, y: 130 },
    tolerance: 16,
  },
  'a plane under a heading': {
    layers: <Layer src={blue} repeat="both" />,
    to: { x: 45, y: 30 },
    heading: 30,
    tolerance: 40,
  },
  'overscan, travelled to its end': {
    layers: <Layer src={photo} overscan={1.5} left={40} right={40} top={20} bottom={20} />,
    to: { x: 40, y: 900 },
  },
  'pixel art': {
    layers: <Layer src={pixelArt()} repeat="x" tileSize={80} pixelated />,
    to: { x: 10.4 },
  },
  'a journey of 1e12 px': {
    layers: (
      <>
        <Layer src={gold} repeat="both" depth={0.5} />
        <Layer tiles={tiles} height={100} bottom={0} />
      </>
    ),
    to: { x: 1e12 + 37, y: -1e12 },
  },
  'a ring too long for one texture': {
    layers: (
      <Layer
        tiles={Array.from({ length: 2000 }, (_, index) => [blue, green, gold][(index % 7) % 3])}
        height={100}
      />
    ),
    to: { x: -150 },
  },
  'scroll, with a fade and a zoom': {
    layers: (
      <>
        <Layer src={photo} depth={0.8} scale={[1, 1.6]} />
        <Layer tiles={tiles} depth={0.3} height={100} bottom={0} opacity={[1, 0]} />
      </>
    ),
    scroll: 80,
    tolerance: 16,
  },
  'keyframes with lengths and an easing': {
    layers: (
      <Layer
        src={gold}
        left={120}
        top={120}
        width={120}
        height={80}
        x={[0, '80%']}
        y={[0, '2em', 0]}
        rotate={[0, 90]}
        rotateX={[0, 90]}
        rotateY={30}
        easing="ease-out"
      />
    ),
    scroll: 60,
    tolerance: 40,
  },
  'a background that turns, with its room': {
    layers: <Layer src={photo} depth={0.4} rotate={[0, 20]} y={[0, -30]} />,
    scroll: 60,
    tolerance: 40,
  },
  'pan, zoom and an origin': {
    props: { pan: { x: [0, 600], y: [0, -80] }, zoom: [1, 2], focus: '30% 80%' },
    layers: (
      <>
        <Layer src={photo} depth={0.8} />
        <Layer tiles={tiles} depth={0.2} height={80} bottom={0} origin="center" />
      </>
    ),
    scroll: 60,
    tolerance: 40,
  },
  'an artboard': {
    props: { focus: '50% 70%' },
    layers: (
      <three.Artboard width={300} height={300}>
        <Layer src={photo} />
        <Layer src={gold} left={150} top={120} width={90} height={60} />
      </three.Artboard>
    ),
    tolerance: 16,
  },
  'scroll in cover mode': {
    props: { scroll: 'cover' },
    layers: <Layer src={photo} depth={0.5} />,
    above: 500,
    scroll: 100,
  },
  'scroll under reduced motion': {
    props: { reducedMotion: 'always', velocity: 100 },
    layers: <Layer tiles={tiles} depth={0.5} drift={50} />,
    scroll: 80,
  },
  'a pause': { props: { paused: true, velocity: 100 }, layers: <Layer tiles={tiles} drift={50} /> },
  'clouds from a sprite': {
    layers: <Clouds src={swatch('#fff', 200, 80)} drift={0} height="100%" />,
    to: { x: 900 },
  },
  'generated clouds and scenery, with a colour variable': {
    layers: (
      <>
        <Sky colors={['var(--ink)', '#fc9']} />
        <Clouds drift={0} />
        <Mountains height={120} />
        <Hills height={80} />
      </>
    ),
    tolerance: 24,
  },
  'generated stars': {
    layers: (
      <>
        <Sky orb={false} colors={['#001']} />
        <Stars />
      </>
    ),
    tolerance: 40,
  },
};

test.each(Object.entries(SCENES))('both renderers draw %s within 1 px', async (_, scene) => {
  const { props = {}, layers, to, heading, above = 0, scroll, tolerance = 6 } = scene;
  const cameras = await showBoth(props, layers, above);
  for (const camera of cameras) {
    if (to) camera.moveTo(to);
    if (heading) camera.setHeading(heading);
  }
  if (scroll) await scrollTo(scroll);
  await expect.poll(() => countMismatches(tolerance)).toBe(0);
});

test('both renderers sway as far as the pointer says, within 1 px', async () => {
  const layers = (
    <>
      <Layer src={photo} depth={0.5} />
      <Layer tiles={tiles} height={100} bottom={0} />
    </>
  );
  await moveMouse(WIDTH + 100, HEIGHT + 100);
  await showBoth({ pointer: true, sway: 40 }, layers, 0);
  const picture = () => placeOf(byId('dom').querySelector('img'));
  const atRest = picture();
  await expect
    .poll(async () => {
      // Three quarters of the way to the top right, at half the rate.
      await moveMouse(WIDTH * 0.875, HEIGHT * 0.125);
      return [picture().x - atRest.x, picture().y - atRest.y];
    })
    .toEqual([expect.closeTo(-15, 0), expect.closeTo(15, 0)]);
  await expect.poll(() => countMismatches(6)).toBe(0);
});

test('the comparison sees a shift of 2 px', async () => {
  const [camera] = await showBoth({}, <Layer tiles={tiles} />, 0);
  await expect.poll(() => countMismatches(6)).toBe(0);
  camera.moveTo({ x: 2 });
  await expect.poll(() => countMismatches(40)).toBeGreaterThan(100);
});
