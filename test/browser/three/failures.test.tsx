import { Canvas } from '@react-three/fiber';
import { render } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import * as dom from 'react-parallax-scene';
import { Hills } from 'react-parallax-scene/scenery';
import { CanvasBoundary, Layer, LivingClouds, ParallaxScene } from 'react-parallax-scene/three';
import { byId, pixelsOf, recordConsole, recordErrors, swatch } from '../support/index.js';
import { countDifferent, marked, recordWarnings, showCanvas } from './support.js';

const [blue, green] = [swatch('#00f'), swatch('#0f0')];

test('a scene gives the page no error as it starts', async () => {
  const errors = recordErrors();
  const view = await showCanvas(
    <ParallaxScene>
      <Layer src={blue} drift={4} />
    </ParallaxScene>,
  );
  await view.expectColor(10, 10, [0, 0, 255]);
  expect(errors).toEqual([]);
});

test('a lost context comes back with the scene intact', async () => {
  const view = await showCanvas(
    <ParallaxScene>
      <Layer src={marked('#00f')} depthMap={marked('#fff')} />
      <LivingClouds drift={0} evolve={0} />
      <Hills />
    </ParallaxScene>,
    { wrap: (ui) => <StrictMode>{ui}</StrictMode> },
  );
  await expect.poll(() => view.gl.info.memory.textures).toBe(3);
  const before = await view.pixels();
  const context = view.gl.getContext().getExtension('WEBGL_lose_context');
  context.loseContext();
  await expect
    .poll(async () => countDifferent(before, await view.pixels()))
    .toBeGreaterThan(10_000);
  context.restoreContext();
  await expect.poll(async () => countDifferent(before, await view.pixels())).toBe(0);
});

test("the DOM scene takes a layer with WebGL's props", async () => {
  const messages = recordConsole();
  render(
    <dom.ParallaxScene data-testid="scene" height={100}>
      <Layer src={blue} depthMap={green} depthRange={0.5} />
      <Layer src={green} visible={false} />
    </dom.ParallaxScene>,
  );
  await expect.poll(async () => (await pixelsOf(byId('scene'))).at(9, 9)).toEqual([0, 0, 255]);
  expect(messages).toEqual([]);
});

test('with no WebGL the page lives on and shows the fallback', async () => {
  recordConsole();
  const { getContext } = HTMLCanvasElement.prototype;
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation(function (kind, options) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, options);
  });
  const layers = <Layer src={blue} />;
  const fallback = (
    <dom.ParallaxScene data-testid="fallback" height="100%">
      {layers}
    </dom.ParallaxScene>
  );
  const view = render(
    <div style={{ width: 200, height: 100 }}>
      <CanvasBoundary fallback={fallback}>
        <Canvas>
          <ParallaxScene>{layers}</ParallaxScene>
        </Canvas>
      </CanvasBoundary>
      <h1>Still here</h1>
    </div>,
  );
  await expect.poll(() => byId('fallback')).toBeTruthy();
  await expect.poll(async () => (await pixelsOf(byId('fallback'))).at(9, 9)).toEqual([0, 0, 255]);
  expect(view.getByText('Still here').isConnected).toBe(true);
});

test('a missing image gets a warning with its URL, and the other tiles and layers draw', async () => {
  const warnings = recordWarnings();
  const [onLoad, onError] = [vi.fn(), vi.fn()];
  const view = await showCanvas(
    <ParallaxScene>
      <Layer src={blue} depthMap="/no-depth.png" />
      <Layer src="/no-sky.png" />
      <Layer
        tiles={['/no-tile.png', green, green]}
        height={100}
        onLoad={onLoad}
        onError={onError}
      />
    </ParallaxScene>,
  );
  await view.expectColor(390, 50, [0, 255, 0]);
  await view.expectColor(9, 200, [0, 0, 255]);
  await expect
    .poll(() => warnings().sort())
    .toEqual(['depth', 'sky', 'tile'].map((name) => expect.stringContaining(`/no-${name}.png`)));
  expect([onLoad.mock.calls.length, onError.mock.calls.length]).toEqual([1, 1]);
});

test('an image refused under CORS gets a warning with its URL, and the other layers draw', async () => {
  const warnings = recordWarnings();
  // The test server under another name is another origin, and allows it no credentials.
  const url = new URL('/test/browser/three/swatch.svg', location.href);
  url.hostname = 'other.localhost';
  await Object.assign(new Image(), { src: url.href }).decode();
  const view = await showCanvas(
    <ParallaxScene>
      <Layer src={blue} />
      <Layer src={url.href} crossOrigin="use-credentials" />
    </ParallaxScene>,
  );
  await expect.poll(warnings).toEqual([expect.stringContaining(url.href)]);
  expect(warnings()[0]).toContain('CORS');
  await view.expectColor(9, 9, [0, 0, 255]);
});

test('an image past the texture limit gets a warning with its URL, and is scaled down', async () => {
  const warnings = recordWarnings();
  const view = await showCanvas(null);
  const width = view.gl.capabilities.maxTextureSize + 8;
  const context = new OffscreenCanvas(width, 8).getContext('2d');
  context.fillStyle = '#0f0';
  context.fillRect(0, 0, width, 8);
  const src = URL.createObjectURL(await context.canvas.convertToBlob());
  view.update(
    <ParallaxScene>
      <Layer src={src} height={100} />
      <Layer src={src} repeat="x" tileSize="natural" top={200} />
    </ParallaxScene>,
  );
  await view.expectColor(9, 9, [0, 255, 0]);
  await view.expectColor(390, 204, [0, 255, 0]);
  expect(warnings()).toEqual([expect.stringContaining(src)]);
});

test('a new src replaces the old one, and no src leaves nothing', async () => {
  const scene = (src) => (
    <ParallaxScene>
      <Layer src={src} />
    </ParallaxScene>
  );
  const view = await showCanvas(scene(blue));
  await view.expectColor(9, 9, [0, 0, 255]);
  view.update(scene(green));
  await view.expectColor(9, 9, [0, 255, 0]);
  view.update(scene(undefined));
  await view.expectColor(9, 9, [255, 0, 0]);
  expect(view.gl.info.memory.textures).toBe(0);
});

test(
  'after 200 mounts and unmounts, renderer.info is back where it began',
  { timeout: 240_000 },
  async () => {
    const view = await showCanvas(null, { style: { width: 32, height: 32 } });
    const { info } = view.gl;
    const counts = () => ({ ...info.memory, programs: info.programs.length });
    const before = counts();
    // Draws at once, where the browser would wait for its next frame.
    async function draw() {
      await new Promise((resolve) => setTimeout(resolve));
      view.get().advance(performance.now());
    }
    // One scene stays until the end, or else each mount would compile the shaders again.
    const lasting = (
      <ParallaxScene key="lasting">
        <Layer src={swatch('#000')} />
        <Layer tiles={[swatch('#000'), swatch('#fff')]} drift={10} />
      </ParallaxScene>
    );
    const { children } = view.get().scene;
    view.update([lasting]);
    while (info.memory.textures !== 2) await draw();
    const { length } = children;
    for (let mount = 0; mount < 200; mount++) {
      const isRich = mount % 50 === 0;
      view.update([
        lasting,
        <ParallaxScene key={mount}>
          <Layer src={blue} depthMap={isRich ? green : undefined} />
          <Layer tiles={[blue, green]} drift={10} />
          {isRich && <LivingClouds />}
        </ParallaxScene>,
      ]);
      while (info.memory.textures !== (isRich ? 5 : 4)) await draw();
      view.update([lasting]);
      while (children.length > length) await draw();
    }
    view.update(null);
    while (children.length) await draw();
    expect(counts()).toEqual(before);
    await expect.poll(view.countDraws).toBe(0);
  },
);
