import { expect, test } from 'vitest';
import { Layer, LivingClouds, ParallaxScene } from 'react-parallax-scene/three';
import { hurry } from '../support/hurry.js';
import { frames, moveMouse, scrollTo, svgImage, swatch } from '../support/index.js';
import {
  camera,
  Camera,
  countDifferent,
  recordWarnings,
  onLongPage,
  showCanvas,
  spanOf,
} from './support.js';

const picture = (back, post, stripe = '') =>
  svgImage(
    480,
    320,
    `<rect width="480" height="320" fill="${back}"/>${stripe}<rect x="220" y="120" width="60" height="100" fill="${post}"/>`,
  );
const photo = picture('#00f', '#0f0', '<rect x="100" width="20" height="320"/>');
const depthMap = picture('#000', '#fff');
const isPost = (_, green) => green > 128;
const isStripe = (...color) => Math.max(...color) < 128;

test('under the pointer a depth map moves near things and not far ones, with no torn edge', async () => {
  hurry();
  const view = await showCanvas(
    <ParallaxScene pointer sway={40}>
      <Layer src={photo} depthMap={depthMap} />
    </ParallaxScene>,
  );
  for (const [x, start] of [
    [200, 180],
    [350, 150],
    [50, 210],
  ]) {
    await expect
      .poll(async () => {
        await moveMouse(x, 120);
        return spanOf(await view.pixels(), 120, isPost);
      })
      .toEqual([start, start + 60]);
    await expect.poll(view.countDraws).toBe(0);
    const pixels = await view.pixels();
    expect(spanOf(pixels, 120, isStripe)).toEqual([60, 80]);
    // The post is whole, nothing of it is smeared, and the page shows nowhere.
    expect(pixels.count((_, green) => green > 200)).toBe(60 * 100);
    expect(pixels.count((_, green) => green > 40)).toBe(60 * 100);
    expect(pixels.count((red) => red > 8)).toBe(0);
  }
  expect(view.gl.info.render.calls).toBe(1);
});

test('a horizon stays straight where a near thing uncovers it', async () => {
  hurry();
  const ground = '<rect y="160" width="480" height="160"/>';
  const view = await showCanvas(
    <ParallaxScene pointer sway={40}>
      <Layer src={picture('#00f', '#0f0', ground)} depthMap={depthMap} />
    </ParallaxScene>,
  );
  await expect
    .poll(async () => {
      await moveMouse(350, 180);
      return spanOf(await view.pixels(), 120, isPost);
    })
    .toEqual([150, 210]);
  await expect.poll(view.countDraws).toBe(0);
  const pixels = await view.pixels();
  // Past the thin rim of background that travels with the post.
  for (let x = 218; x < 260; x++) {
    expect([pixels.at(x, 117)[2], pixels.at(x, 122)[2]]).toEqual([255, 0]);
  }
});

test('scrolling sinks the far part of a depth map behind the near part', async () => {
  const horizon = '<rect y="150" width="480" height="170"/>';
  const view = await showCanvas(
    <ParallaxScene>
      <Layer src={picture('#00f', '#0f0', horizon)} depthMap={depthMap} />
    </ParallaxScene>,
    { style: { width: 480, height: 320 }, wrap: onLongPage },
  );
  await view.expectColor(20, 155, [0, 0, 0]);
  await scrollTo(80);
  await view.expectColor(20, 165 - 80, [0, 0, 255]);
  await view.expectColor(250, 122 - 80, [0, 255, 0]);
  await view.expectColor(250, 118 - 80, [0, 0, 255]);
});

test('haze tints each layer by its depth, and follows its prop', async () => {
  const scene = (haze) => (
    <ParallaxScene haze={haze}>
      {[0, 0.5, 1].map((depth) => (
        <Layer key={depth} src={swatch('#000')} depth={depth} left={depth * 200} width={100} />
      ))}
    </ParallaxScene>
  );
  const view = await showCanvas(scene({ color: 'var(--air)', amount: 0.8 }), {
    style: { '--air': 'cyan' },
  });
  await view.expectColor(50, 9, [0, 0, 0]);
  await view.expectColor(150, 9, [0, 102, 102]);
  await view.expectColor(250, 9, [0, 204, 204]);
  await view.expectColor(350, 9, [255, 0, 0]);
  view.update(scene(undefined));
  await view.expectColor(250, 9, [0, 0, 0]);
});

test('depth of field blurs each layer by its distance from the sharp depth', async () => {
  const edge = svgImage(400, 80, '<rect width="200" height="80" fill="#0f0"/>');
  const scene = (depth) => (
    <ParallaxScene depthOfField={{ depth, blur: 16 }}>
      {[0, 0.5, 1].map((own) => (
        <Layer key={own} src={edge} depth={own} top={own * 160} height={80} />
      ))}
    </ParallaxScene>
  );
  const view = await showCanvas(scene(0));
  async function blurs() {
    const pixels = await view.pixels();
    return [40, 120, 200].map((row) => {
      const [start, end] = spanOf(pixels, row, (_, green) => green > 8 && green < 247);
      return Math.round((end - start || 0) / 16);
    });
  }
  await expect.poll(blurs).toEqual([0, 1, 2]);
  view.update(scene(1));
  await expect.poll(blurs).toEqual([2, 1, 0]);
});

const sky = (clouds, scene = {}) => (
  <ParallaxScene {...scene}>
    <Camera />
    <LivingClouds
      height="100%"
      depth={0}
      drift={0}
      evolve={0}
      color="#0f0"
      shade="#00f"
      {...clouds}
    />
  </ParallaxScene>
);

async function skyWith(view, clouds) {
  view.update(sky(clouds));
  await frames(6);
  await expect.poll(() => view.countDraws(3)).toBe(0);
  return view.pixels();
}

test('living clouds follow their seed and density, in one call and with no texture', async () => {
  const view = await showCanvas(null);
  const first = await skyWith(view, { seed: 3 });
  expect([view.gl.info.render.calls, view.gl.info.memory.textures]).toEqual([1, 0]);
  expect(countDifferent(first, await skyWith(view, { seed: 4 }))).toBeGreaterThan(5000);
  expect(countDifferent(first, await skyWith(view, { seed: 3 }))).toBe(0);
  const cloudy = (pixels) => pixels.count((red) => red < 128);
  const crowded = await skyWith(view, { seed: 3, density: 1 });
  expect(cloudy(crowded)).toBeGreaterThan(1.5 * cloudy(first));
  for (const row of [0, 239]) expect(spanOf(crowded, row, (red) => red < 253)[0]).toBeUndefined();
});

test('living clouds are bright on the side of the light', async () => {
  const view = await showCanvas(null);
  async function leftLessRight(lightAngle) {
    const pixels = await skyWith(view, { lightAngle, density: 0.6 });
    let sum = 0;
    for (let y = 0; y < 240; y++) {
      for (let x = 12; x < 388; x++) {
        const [red, green, blue] = pixels.at(x, y);
        if (red < 60) sum += (green - blue) * (pixels.at(x - 12, y)[0] - pixels.at(x + 12, y)[0]);
      }
    }
    return sum;
  }
  expect(await leftLessRight(-90)).toBeGreaterThan(0);
  expect(await leftLessRight(90)).toBeLessThan(0);
});

test('living clouds have no seam where their ring closes', async () => {
  const view = await showCanvas(null);
  await skyWith(view, { density: 1 });
  camera.moveTo({ x: -100 });
  await frames(4);
  const before = await view.pixels();
  camera.moveTo({ x: 0 });
  await frames(4);
  const after = await view.pixels();
  const part = (pixels, left) => ({
    width: 300,
    height: 240,
    at: (x, y) => pixels.at(x + left, y),
  });
  const [a, b] = [part(before, 100), part(after, 0)];
  for (let y = 0; y < 240; y += 8) {
    for (let x = 0; x < 300; x += 10)
      expect(Math.abs(a.at(x, y)[1] - b.at(x, y)[1])).toBeLessThan(12);
  }
});

test('living clouds change with time, unless paused or motion is reduced', async () => {
  const view = await showCanvas(null);
  const first = await skyWith(view, {});
  view.update(sky({ evolve: 20 }));
  await expect.poll(async () => countDifferent(first, await view.pixels())).toBeGreaterThan(5000);
  for (const still of [{ paused: true }, { reducedMotion: 'always' }]) {
    view.update(sky({ evolve: 20 }, still));
    await expect.poll(view.countDraws).toBe(0);
  }
});

test('bad WebGL props each get a warning, and the scene is drawn', async () => {
  const warnings = recordWarnings();
  const view = await showCanvas(
    <ParallaxScene haze={{ color: 'nope', amount: NaN }} depthOfField={{ blur: -1 }}>
      <Layer src={swatch('#00f')} depthMap={7} depthRange={NaN} />
      <Layer tiles={[swatch('#0f0')]} depthMap={depthMap} height={20} />
      <LivingClouds lightAngle="up" evolve={-1} drift={0} />
    </ParallaxScene>,
  );
  await view.expectColor(9, 200, [0, 0, 255]);
  await view.untilCalls(3);
  const names = [
    'haze color',
    'haze amount',
    'blur',
    'depthMap is 7',
    'depthRange',
    'without src',
    'lightAngle',
    'evolve',
  ];
  expect(warnings()).toEqual(names.map((name) => expect.stringContaining(name)));
});
