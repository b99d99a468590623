import { Layer, ParallaxScene } from 'react-parallax-scene';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { KeepAwake, showWithCamera } from './support/drivers.js';
import { hurry } from './support/hurry.js';
import {
  artOf,
  byId,
  countGapPixels,
  frames,
  GAP,
  moveMouse,
  show,
  swatch,
  untilAsleep,
} from './support/index.js';

const blue = swatch('#00f', 400, 100);
const scene = { 'data-testid': 'scene', height: 400, style: { ...GAP, width: 800 } };

beforeEach(() => hurry());
afterEach(() => moveMouse(1200, 700));

test('the pointer sways layers by −rate × sway × deflection, and they return when it leaves', async () => {
  await show(
    <ParallaxScene {...scene} pointer sway={40}>
      <Layer data-testid="far" src={blue} depth={0.75} />
      <Layer data-testid="near">Headline</Layer>
    </ParallaxScene>,
  );
  await moveMouse(600, 0);
  await expect.poll(() => artOf('near')).toMatchObject({ x: -20, y: 40 });
  expect(artOf('far')).toMatchObject({ x: -5, y: 10 });
  await untilAsleep();
  await moveMouse(1000, 600);
  await expect.poll(() => artOf('near')).toMatchObject({ x: 0, y: 0 });
});

test.each([
  ['an image', { src: blue, depth: -1 }],
  ['a ring', { tiles: [blue, blue] }],
  ['a plane', { src: blue, repeat: 'both' }],
])('%s shows no gap in any corner', async (_, layer) => {
  await show(
    <ParallaxScene {...scene} pointer sway={80}>
      <Layer {...layer} />
    </ParallaxScene>,
  );
  for (const [x, y] of [
    [0, 0],
    [799, 399],
  ]) {
    await moveMouse(x, y);
    await frames(2);
    await untilAsleep();
    expect(await countGapPixels(byId('scene'))).toBe(0);
  }
});

test('a band keeps its size and stays on its edge', async () => {
  await show(
    <ParallaxScene {...scene} pointer>
      <Layer data-testid="band" tiles={[blue]} height={100} bottom={0} />
    </ParallaxScene>,
  );
  await moveMouse(600, 399);
  await expect.poll(() => artOf('band').x).toBe(-12);
  expect(artOf('band')).toMatchObject({ y: 300, height: 100 });
});

test('steering sets the speed, and a centred pointer does not creep', async () => {
  const { camera } = await showWithCamera({ ...scene, pointer: 'steer' }, null);
  await moveMouse(0, 0);
  await expect.poll(() => camera.x).toBeLessThan(-100);
  await moveMouse(405, 202);
  await frames(2);
  await untilAsleep();
  const { x, y } = camera;
  expect(x / y).toBeCloseTo(240 / 60, 3);
  await frames(10);
  expect([camera.x, camera.y]).toEqual([x, y]);
});

test('a finger is not a pointer', async () => {
  let deflection;
  await show(
    <ParallaxScene {...scene} pointer>
      <KeepAwake onFrame={(frame) => ({ deflection } = frame)} />
    </ParallaxScene>,
  );
  const move = (pointerType) =>
    byId('scene').dispatchEvent(
      new PointerEvent('pointermove', { pointerType, clientX: 600, clientY: 200, bubbles: true }),
    );
  move('touch');
  await frames(5);
  expect(deflection).toEqual({ x: 0, y: 0 });
  move('pen');
  await expect.poll(() => deflection).toEqual({ x: 0.5, y: 0 });
});

test('pauseOnHover holds the drift while the pointer is on the content', async () => {
  await show(
    <ParallaxScene {...scene}>
      <Layer data-testid="logos" drift={-50} height={100} gap={40} pauseOnHover>
        <div style={{ width: 300, height: 100 }} />
      </Layer>
    </ParallaxScene>,
  );
  const isMoving = async () => {
    const { x } = artOf('logos');
    await frames(5);
    return artOf('logos').x !== x;
  };
  await moveMouse(100, 50);
  await expect.poll(isMoving).toBe(false);
  await moveMouse(100, 300);
  await expect.poll(isMoving).toBe(true);
});
