import { createRef, useLayoutEffect, useRef } from 'react';
import { WebGLRenderTarget } from 'three';
import { expect, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import { Layer, ParallaxScene } from 'react-parallax-scene/three';
import { moveMouse, swatch } from '../support/index.js';
import { camera, Camera, near, showCanvas, spanOf, Square } from './support.js';

const [blue, green] = [swatch('#00f'), swatch('#0f0')];
const isWhite = (red, value) => red > 128 && value > 128;
const CAMERAS = [
  ['a perspective camera', { camera: { position: [0, 0, 5], fov: 60 } }],
  ['a camera that looks from the side', { camera: { position: [2, 1, 4], near: 2, far: 9 } }],
  ['an orthographic camera', { orthographic: true, camera: { zoom: 40 } }],
];

test.each(CAMERAS)('under %s, meshes stand between the layers and in front', async (_, canvas) => {
  const view = await showCanvas(
    <>
      <Square color="#ff0" size={0.6} position-z={-0.1} />
      <ParallaxScene>
        <Layer src={blue} />
        <Square color="#fff" size={3} />
        <Layer src={green} top={100} />
      </ParallaxScene>
    </>,
    { canvas },
  );
  await view.expectColor(5, 5, [0, 0, 255]);
  await view.expectColor(200, 90, [255, 255, 255]);
  await view.expectColor(200, 150, [0, 255, 0]);
  await view.expectColor(200, 120, [255, 255, 0]);
});

test('a transparent mesh keeps its place in the order, and is left as it was', async () => {
  const mesh = createRef();
  const view = await showCanvas(
    <>
      <ParallaxScene>
        <Layer src={blue} />
        <group>
          <Square ref={mesh} color="#fff" size={5} opacity={0.5} position-z={0.1} renderOrder={3} />
          <Square color="#000" size={2} />
        </group>
        <Layer src={swatch('#00ff0080')} top="50%" />
      </ParallaxScene>
      <Square color="#ff0" size={1} position={[0, -2, 1]} />
    </>,
  );
  await view.expectColor(200, 60, [128, 128, 255]);
  await view.expectColor(200, 110, [128, 128, 128]);
  await view.expectColor(200, 130, [64, 191, 64]);
  await view.expectColor(200, 195, [255, 255, 0]);
  expect([mesh.current.renderOrder, mesh.current.material.transparent]).toEqual([3, true]);
});

test('layers that are added, moved and hidden paint in the order of the JSX', async () => {
  const art = { blue, green };
  const scene = (names, hidden?) => (
    <ParallaxScene>
      {names.map((name) => (
        <Layer key={name} src={art[name]} visible={name !== hidden} />
      ))}
    </ParallaxScene>
  );
  const view = await showCanvas(scene(['blue']));
  view.update(scene(['green', 'blue']));
  await view.untilCalls(2);
  await view.expectColor(9, 9, [0, 0, 255]);
  view.update(scene(['blue', 'green']));
  await view.expectColor(9, 9, [0, 255, 0]);
  view.update(scene(['blue', 'green'], 'green'));
  await view.expectColor(9, 9, [0, 0, 255]);
});

test.each(CAMERAS)('under %s, children move by the pixels of their layer', async (_, canvas) => {
  const view = await showCanvas(
    <ParallaxScene>
      <Camera />
      <Layer depth={0.5} overscan={2}>
        <Square color="#fff" position-z={-1} />
      </Layer>
    </ParallaxScene>,
    { canvas },
  );
  await view.untilCalls(1);
  const span = async () => spanOf(await view.pixels(), 120, isWhite);
  const [start, end] = await span();
  camera.moveTo({ x: 140 });
  await expect.poll(span).toEqual([start - 70, end - 70]);
});

test("a child's ref is set from the first commit, and stays the same object", async () => {
  const seen = [];
  function App() {
    const mesh = useRef(null);
    useLayoutEffect(() => void seen.push(mesh.current), []);
    return (
      <ParallaxScene>
        <Layer src={blue}>
          <Square ref={mesh} name="child" color="#fff" />
        </Layer>
      </ParallaxScene>
    );
  }
  const view = await showCanvas(<App />);
  await view.expectColor(200, 120, [255, 255, 255]);
  expect(seen[0]).toBe(view.get().scene.getObjectByName('child'));
});

test('content tiles and children repeat with their ring', async () => {
  const view = await showCanvas(
    <ParallaxScene>
      <Camera />
      <Layer
        tiles={[blue, { content: <Square color="#fff" size={20} />, width: 50 }]}
        height={100}
      />
      <Layer repeat="x" top={100} align="left">
        <Square color="#0f0" size={20} />
      </Layer>
    </ParallaxScene>,
    { canvas: { orthographic: true } },
  );
  for (const x of [125, 275]) await view.expectColor(x, 50, [255, 255, 255]);
  camera.moveTo({ x: 1200e6 + 100 });
  for (const x of [25, 175, 325]) await view.expectColor(x, 50, [255, 255, 255]);
  await view.expectColor(300, 170, [0, 255, 0]);
});

test('pointer events reach a child where it is drawn, and a miss is still a miss', async () => {
  const [onClick, onPointerMissed] = [vi.fn(), vi.fn()];
  const view = await showCanvas(
    <ParallaxScene>
      <Layer src={blue} />
      <Layer width={160}>
        <Square color="#fff" onClick={onClick} />
      </Layer>
      <Layer src={green} top={200} />
    </ParallaxScene>,
    { canvas: { onPointerMissed } },
  );
  await view.expectColor(80, 120, [255, 255, 255]);
  for (const x of [80, 200]) {
    await moveMouse(x, 120);
    await commands.pressMouse(true);
    await commands.pressMouse(false);
    await expect
      .poll(() => onPointerMissed.mock.calls.length + onClick.mock.calls.length)
      .toBe(x === 80 ? 1 : 2);
    expect(onClick).toHaveBeenCalledOnce();
  }
});

test('pauseOnHover holds the drift while the pointer is on a child', async () => {
  await moveMouse(900, 600);
  const view = await showCanvas(
    <ParallaxScene>
      <Layer drift={5} pauseOnHover>
        <Square color="#fff" size={20} />
      </Layer>
    </ParallaxScene>,
  );
  await expect.poll(view.countDraws).toBe(8);
  await moveMouse(200, 120);
  await expect.poll(view.countDraws).toBe(0);
  await moveMouse(900, 600);
  await expect.poll(view.countDraws).toBe(8);
});

test("the app's camera and renderer are not changed", async () => {
  const view = await showCanvas(null, { canvas: CAMERAS[1][1] });
  const settings = () => {
    const { gl, camera: own, scene, frameloop } = view.get();
    const plain = Object.entries(gl).filter(([, value]) => Object(value) !== value);
    return JSON.stringify([
      plain,
      gl.getClearAlpha(),
      own.toJSON(),
      scene.background,
      scene.fog,
      frameloop,
    ]);
  };
  await expect.poll(() => view.gl.info.render.frame).toBeGreaterThan(0);
  const before = settings();
  view.update(
    <ParallaxScene velocity={50} haze={{}} depthOfField={{}}>
      <Layer tiles={[blue]} depth={0.5}>
        <Square color="#fff" />
      </Layer>
    </ParallaxScene>,
  );
  await expect.poll(() => view.gl.info.render.calls).toBeGreaterThan(1);
  expect(settings()).toBe(before);
});

test('a render target, as post-processing uses, gets linear colours', async () => {
  const view = await showCanvas(
    <ParallaxScene>
      <Layer src={swatch('#808080')} />
    </ParallaxScene>,
  );
  await view.expectColor(9, 9, [128, 128, 128]);
  const { gl, scene, camera: own } = view.get();
  const target = new WebGLRenderTarget(4, 4);
  const pixel = new Uint8Array(4);
  gl.setRenderTarget(target);
  gl.render(scene, own);
  gl.readRenderTargetPixels(target, 1, 1, 1, 1, pixel);
  expect([...pixel]).toEqual(near([55, 55, 55, 255]));
});
