import { Profiler } from 'react';
import { expect, test, vi } from 'vitest';
import { Layer, ParallaxScene, useParallaxFrame } from 'react-parallax-scene/three';
import { frames, scrollTo, sizeWindow, swatch } from '../support/index.js';
import {
  camera,
  Camera,
  marked,
  onLongPage,
  showCanvas,
  spanOf,
  Square,
  WIDTH,
} from './support.js';

const [blue, green] = [swatch('#00f', 101, 77), swatch('#0f0', 33, 77)];
const isGreen = (red, value) => value > 128 && red < 128;

test.each([
  ['a ring', { tiles: [blue, swatch('#00f', 33, 70)] }],
  ['a mirrored plane', { src: blue, repeat: 'both', mirror: true, tileSize: 31.3 }],
  ['a blurred ring', { src: blue, repeat: 'x', depth: 0.5 }],
  ['a translucent ring', { src: swatch('#0000ff80', 101, 77), repeat: 'x' }, 127],
])('%s has no seam at fractional offsets', async (_, layer, behind = 0) => {
  const view = await showCanvas(
    <ParallaxScene depthOfField={{ blur: 20 }}>
      <Camera />
      <Layer {...layer} />
    </ParallaxScene>,
    { canvas: { dpr: 1.5 } },
  );
  await view.untilCalls(1);
  for (const x of [0.5, 170.3, 1e12 + 0.25]) {
    camera.moveTo({ x, y: x });
    camera.setHeading(x);
    await frames(3);
    expect((await view.pixels()).count((red) => Math.abs(red - behind) > 3)).toBe(0);
  }
});

test('a layer is one draw call, however many copies and images show', async () => {
  const many = Array.from({ length: 40 }, (_, index) => swatch(`hsl(${index * 9} 90% 50%)`, 4, 20));
  const view = await showCanvas(
    <ParallaxScene>
      <Layer src={swatch('#00f', 2, 2)} repeat="both" />
      <Layer tiles={many} height={20} />
      <Layer src={marked('#0f0')} top={40} />
    </ParallaxScene>,
  );
  await view.expectColor(390, 230, [0, 255, 0]);
  await view.untilCalls(3);
});

test('a ring too long for one texture shows the right tile all along, and reports it', async () => {
  const colors = [swatch('#00f'), swatch('#0f0'), swatch('#000')];
  const tiles = Array.from({ length: 9000 }, (_, index) => colors[index % 3]);
  const onTileChange = vi.fn();
  const view = await showCanvas(
    <ParallaxScene>
      <Camera />
      <Layer tiles={tiles} height={100} onTileChange={onTileChange} />
    </ParallaxScene>,
  );
  await view.expectColor(150, 50, [0, 255, 0]);
  for (const [x, start] of [
    [150, 250],
    [450_030, 70],
    [-20, 120],
    [9e11 + 30, 70],
  ]) {
    camera.moveTo({ x });
    await view.expectColor(start, 50, [0, 255, 0]);
    await view.expectColor(start - 1, 50, [0, 0, 255]);
  }
  expect(onTileChange.mock.calls.flat()).toEqual([3, 4502, 1, 2]);
  expect(view.gl.info.memory.textures).toBe(1);
});

test('on demand, frames are drawn only while something moves on screen', async () => {
  const scene = (props) => (
    <ParallaxScene {...props}>
      <Camera />
      <Layer tiles={[blue, green]} />
    </ParallaxScene>
  );
  const view = await showCanvas(scene({}), { wrap: onLongPage });
  await view.untilCalls(1);
  await expect.poll(view.countDraws).toBe(0);

  view.update(scene({ velocity: 100 }));
  await expect.poll(view.countDraws).toBe(8);
  for (const still of [{ paused: true }, { reducedMotion: 'always' }]) {
    view.update(scene({ velocity: 100, ...still }));
    await expect.poll(view.countDraws).toBe(0);
  }

  view.update(scene({ velocity: 100 }));
  await scrollTo(1500);
  expect(scrollY).toBe(1500);
  await expect.poll(view.countDraws).toBe(0);
  camera.moveTo({ x: 77 });
  expect(await view.countDraws()).toBe(0);
  await scrollTo(0);
  await expect.poll(view.countDraws).toBe(8);
});

test('motion makes React render nothing', async () => {
  const onRender = vi.fn();
  const onFrame = vi.fn();
  function Frame() {
    useParallaxFrame(onFrame);
    return null;
  }
  const view = await showCanvas(
    <Profiler id="scene" onRender={onRender}>
      <ParallaxScene velocity={3000}>
        <Frame />
        <Layer
          tiles={[blue, green, { content: <Square color="#fff" />, width: 900 }]}
          depth={0.5}
        />
      </ParallaxScene>
    </Profiler>,
    { wrap: onLongPage },
  );
  await expect.poll(() => view.gl.info.memory.textures).toBe(1);
  await frames(10);
  expect(onRender).toHaveBeenCalled();
  onRender.mockClear();
  await scrollTo(50);
  expect(await view.countDraws(30)).toBeGreaterThan(20);
  expect(onFrame.mock.lastCall[0].camera.x).toBeGreaterThan(0);
  expect(onRender).not.toHaveBeenCalled();
});

test('tilt sways a layer', async () => {
  const view = await showCanvas(
    <ParallaxScene tilt sway={30}>
      <Layer src={green} left={100} width={200} />
    </ParallaxScene>,
  );
  const tiltTo = async (gamma) => {
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', { alpha: 0, beta: 0, gamma }));
    return spanOf(await view.pixels(), 100, isGreen);
  };
  await view.expectColor(200, 100, [0, 255, 0]);
  await expect.poll(() => tiltTo(0)).toEqual([100, 300]);
  await expect.poll(() => tiltTo(70)).toEqual([70, 270]);
});

test('a resized canvas is filled again', async () => {
  const view = await showCanvas(
    <ParallaxScene>
      <Layer src={green} left="50%" />
    </ParallaxScene>,
  );
  const span = async () => spanOf(await view.pixels(), 100, isGreen);
  await expect.poll(span).toEqual([WIDTH / 2, WIDTH]);
  view.gl.domElement.parentElement.parentElement.parentElement.style.width = '600px';
  await expect.poll(span).toEqual([300, 600]);
});

test('"cover" makes room for a window that has grown taller', async ({ onTestFinished }) => {
  onTestFinished(await sizeWindow(innerWidth, 300));
  const view = await showCanvas(
    <ParallaxScene scroll="cover">
      <Layer src={swatch('#00f')} depth={1} />
    </ParallaxScene>,
  );
  await view.expectColor(9, 2, [0, 0, 255]);
  await sizeWindow(innerWidth, 1000);
  await frames(5);
  await view.expectColor(9, 2, [0, 0, 255]);
});
