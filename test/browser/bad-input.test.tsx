import { screen } from '@testing-library/react';
import {
  Clouds,
  Layer,
  ParallaxScene,
  useParallaxCamera,
  useParallaxFrame,
  useScene,
} from 'react-parallax-scene';
import { Forest, Stars } from 'react-parallax-scene/scenery';
import { expect, test } from 'vitest';
import { showWithCamera } from './support/drivers.js';
import { artOf, byId, frames, recordConsole, settle, show, swatch } from './support/index.js';

const blue = swatch('#00f');
const witness = <Layer data-testid="witness" src={blue} drift={-200} />;

async function expectWitnessMoves() {
  const { x } = artOf('witness');
  await expect.poll(() => artOf('witness').x).not.toBe(x);
}

/** Renders twice, and expects one warning and a scene that still works. */
async function expectOneWarning(ui, pattern) {
  const messages = recordConsole();
  const { rerender } = await show(ui());
  rerender(ui());
  await expect.poll(() => messages).toEqual([expect.stringMatching(pattern)]);
  expect(messages[0]).toMatch(/^\[react-parallax-scene\] /);
  await expectWitnessMoves();
  expect(messages).toHaveLength(1);
}

const inScene = (children) => () => (
  <ParallaxScene height={200}>
    {children}
    {witness}
  </ParallaxScene>
);

test.each([
  [/depth is NaN.*Use a finite number/, { depth: NaN }],
  [/drift is Infinity.*Use a finite number/, { drift: Infinity }],
  [/drift is "fast"/, { drift: 'fast' }],
  [/rate is \{x: NaN\}/, { rate: { x: NaN } }],
  [/overscan is 0.5.*at least 1/, { overscan: 0.5 }],
  [/height is -5.*above 0/, { height: -5 }],
  [/width is 0.*above 0/, { width: 0 }],
  [/top is "high"/, { top: 'high' }],
  [/tileSize is 0/, { tileSize: 0, repeat: 'x' }],
  [/gap is -10/, { gap: -10, repeat: 'x' }],
  [/repeat is "xy".*one of "x", "y", "both", "overflow", false/, { repeat: 'xy' }],
  [/fit is "fill"/, { fit: 'fill' }],
  [/align is "middle"/, { align: 'middle', children: 'Text' }],
  [/opacity is \[0\]/, { opacity: [0] }],
  [/scale is -2.*from 0 up/, { scale: -2 }],
  [/src is 42.*Use a URL/, { src: 42 }],
  [/src is \{src: .*above 0/, { src: { ...blue, width: 0 } }],
  [/could not load the image "data:image\/png,missing"/, { src: 'data:image/png,missing' }],
  [/tiles is \[\].*at least one/, { src: undefined, tiles: [] }],
  [/tiles is "a.png"/, { src: undefined, tiles: 'a.png' }],
  [/tiles has only gaps/, { src: undefined, tiles: [{ gap: 5 }] }],
  [/tiles\[1\] is null/, { src: undefined, tiles: [blue, null] }],
  [/tiles\[0\] is \{gap: NaN\}/, { src: undefined, tiles: [{ gap: NaN }, blue] }],
  [/tiles has 5000000 entries.*at most 10000/, { src: undefined, tiles: Array(5e6) }],
  [/over 1000 copies/, { src: undefined, repeat: 'both', children: '.' }],
  [/onLoad is false/, { onLoad: false }],
  [/onTileChange is "log"/, { repeat: 'x', onTileChange: 'log' }],
])('a layer warns: %s', (pattern, props) =>
  expectOneWarning(inScene(<Layer src={blue} {...props} />), pattern),
);

test.each([
  [/velocity is NaN/, { velocity: NaN }],
  [/sway is Infinity/, { pointer: true, sway: Infinity }],
  [
    /scroll is "sticky".*one of "exit", "cover", "enter", "pin", "page", false/,
    { scroll: 'sticky' },
  ],
  [/pointer is "yes"/, { pointer: 'yes' }],
  [/height is 0/, { height: 0 }],
  [/focus is "middle"/, { focus: 'middle' }],
  [/reducedMotion is true/, { reducedMotion: true }],
  [/onPausedChange is true/, { onPausedChange: true }],
  [/camera must come from useParallaxCamera/, { camera: { x: 0 } }],
])('a scene warns: %s', (pattern, props) =>
  expectOneWarning(
    () => (
      <ParallaxScene height={200} {...props}>
        {witness}
      </ParallaxScene>
    ),
    pattern,
  ),
);

test.each([
  ['<Layer> drift', (props) => <Layer {...props}>Headline</Layer>, { drift: NaN }],
  ['<Layer> opacity', (props) => <Layer src={blue} {...props} />, { opacity: [NaN, 0] }],
  ['<Layer> height', (props) => <Layer src={blue} {...props} />, { height: '50 vh' }],
  ['<Forest> height', (props) => <Forest {...props} />, { height: NaN }],
  ['<Forest> top', (props) => <Forest {...props} />, { top: '10hv' }],
  ['<Clouds> depth', (props) => <Clouds drift={0} {...props} />, { depth: '0.9' }],
  ['<Stars> repeat', (props) => <Stars {...props} />, { repeat: true }],
])('a bad %s leaves the default in place', async (name, layer, props) => {
  const messages = recordConsole();
  const scene = (own) => <ParallaxScene height={200}>{layer(own)}</ParallaxScene>;
  const { container, rerender } = await show(scene({}));
  const before = container.innerHTML;
  rerender(scene(props));
  await settle();
  expect(container.innerHTML).toBe(before);
  expect(messages).toEqual([expect.stringContaining(`${name} is `)]);
});

test('a scene with no height warns', () =>
  expectOneWarning(
    () => (
      <>
        <ParallaxScene height="100%">
          <Layer src={blue} />
        </ParallaxScene>
        {inScene(null)()}
      </>
    ),
    /has no height. Give it a height/,
  ));

test('a layer outside a scene warns, and still shows its children', async () => {
  await expectOneWarning(
    () => (
      <>
        <Layer src={blue}>Headline</Layer>
        {inScene(null)()}
      </>
    ),
    /<Layer> is outside a scene. Put it inside <ParallaxScene>/,
  );
  expect(screen.getByText('Headline').checkVisibility()).toBe(true);
});

test('a frame callback that throws stops no other callback or layer', async () => {
  let calls = 0;
  function Callbacks() {
    useParallaxFrame(() => {
      throw new Error('Broken');
    });
    useParallaxFrame(() => calls++);
    return null;
  }
  await expectOneWarning(inScene(<Callbacks />), /useParallaxFrame callback threw/);
  await expect.poll(() => calls).toBeGreaterThan(10);
});

test('a second error from a callback is reported too, and each only once', async () => {
  recordConsole();
  function Throws({ text }) {
    useParallaxFrame(({ time }) => {
      throw new Error(`${text} at ${time}`);
    });
    return null;
  }
  await show(inScene(['First', 'Second'].map((text) => <Throws key={text} text={text} />))());
  const errors = console.warn.mock.calls.map(([, error]) => error.message);
  expect(errors).toEqual([expect.stringContaining('First'), expect.stringContaining('Second')]);
});

test('a camera given to two scenes drives both', async () => {
  let camera;
  const seen = {};
  function Inside({ id }) {
    seen[id] = useScene().camera;
    return null;
  }
  function Twins() {
    camera = useParallaxCamera();
    return ['first', 'second'].map((id) => (
      <ParallaxScene key={id} height={100} camera={camera}>
        <Layer data-testid={id} src={blue} repeat="x" />
        <Inside id={id} />
      </ParallaxScene>
    ));
  }
  const messages = recordConsole();
  await show(<Twins />);
  camera.moveTo({ x: 30 });
  await frames();
  expect([artOf('first').x, artOf('second').x]).toEqual([-30, -30]);
  expect([seen.first.x, seen.second.x]).toEqual([30, 30]);
  expect(messages).toEqual([]);
});

test('the camera ignores what is not a number', async () => {
  const messages = recordConsole();
  const { camera, moveTo } = await showWithCamera({ height: 200 }, witness);
  await moveTo({ x: NaN, y: 5 });
  await moveTo({ x: NaN });
  camera.setHeading(Infinity);
  camera.setVelocity({ x: NaN });
  camera.follow({ x: NaN, y: NaN });
  await settle();
  expect([camera.x, camera.y, camera.heading]).toEqual([0, 5, 0]);
  expect(messages.map((message) => /camera\.(\w+)/.exec(message)[1])).toEqual([
    'moveTo',
    'setHeading',
    'setVelocity',
    'follow',
  ]);
  await expectWitnessMoves();
});

test('a bad speed leaves the camera travelling, and a bare number is no point', async () => {
  const messages = recordConsole();
  const { camera } = await showWithCamera({ height: 200 }, witness);
  camera.moveTo(100);
  expect(messages).toEqual([expect.stringMatching(/moveTo.*Pass \{x, y\}/)]);
  camera.setVelocity(500);
  camera.setVelocity(NaN);
  await expect.poll(() => camera.x).toBeGreaterThan(150);
});

test('the largest speed and depth that are allowed do no harm', async () => {
  await show(inScene(<Layer data-testid="fast" src={blue} drift={1e15} depth={-1e15} />)());
  expect(Math.abs(artOf('fast').x)).toBeLessThanOrEqual(200);
  expect(byId('fast').querySelectorAll('*').length).toBeLessThan(10);
  await expectWitnessMoves();
});
