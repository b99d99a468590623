import { Profiler } from 'react';
import { Layer } from 'react-parallax-scene';
import { describe, expect, test, vi } from 'vitest';
import { showWithCamera } from './support/drivers.js';
import {
  artOf,
  byId,
  countGapPixels,
  frames,
  GAP,
  pixelsOf,
  ringDistance,
  svgImage,
  swatch,
} from './support/index.js';

const scene = { 'data-testid': 'scene', height: 400, style: { ...GAP, width: 800 } };
const tiles = [swatch('#00f', 300), swatch('#00f', 500), { gap: 200 }, swatch('#00f', 400)];
/** Blue, with a green spot at (500, 200). */
const marked = svgImage(
  997,
  601,
  '<path fill="#00f" d="M0 0h997v601H0z"/><circle cx="500" cy="200" r="4" fill="#0f0"/>',
);

async function findSpot() {
  const { at, width, height } = await pixelsOf(byId('scene'));
  const spot = { x: 0, y: 0 };
  let weight = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const green = at(x, y)[1];
      spot.x += (x + 0.5) * green;
      spot.y += (y + 0.5) * green;
      weight += green;
    }
  }
  return { x: spot.x / weight, y: spot.y / weight };
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test('the camera moves, turns and follows with no render, while paused too', async () => {
  const onRender = vi.fn();
  const { camera, moveTo } = await showWithCamera(
    { ...scene, paused: true },
    <Profiler id="layers" onRender={onRender}>
      <Layer data-testid="ring" tiles={tiles} height={100} depth={0.5} />
      <Layer src={marked} repeat="both" />
    </Profiler>,
  );
  onRender.mockClear();
  await moveTo({ x: 300 });
  expect(artOf('ring').x).toBe(-150);
  camera.setHeading(30);
  camera.setVelocity({ x: 500 });
  camera.follow({ x: 1500, y: 0 }, { margin: { x: 200 } });
  await frames(5);
  expect([camera.x, camera.y, camera.heading]).toEqual([900, 0, 30]);
  expect(artOf('ring').x).toBe(-450);
  expect(onRender).not.toHaveBeenCalled();
});

test("setVelocity adds to the scene's velocity", async () => {
  const { camera } = await showWithCamera({ ...scene, velocity: { x: 100, y: 100 } }, null);
  camera.setVelocity({ x: -100, y: 200 });
  const { x, y } = camera;
  await expect.poll(() => camera.y).toBeGreaterThan(y + 30);
  expect(camera.x).toBe(x);
});

describe('a plane', () => {
  test.each([
    [0, { x: 450, y: 200 }],
    [90, { x: 400, y: 150 }],
    [-135, { x: 400 - 50 / Math.SQRT2, y: 200 + 50 / Math.SQRT2 }],
  ])('at heading %s draws a point where toScreen says', async (heading, expected) => {
    const { camera, moveTo } = await showWithCamera(scene, <Layer src={marked} repeat="both" />);
    camera.setHeading(heading);
    await moveTo({ x: 50 });
    expect(distance(camera.toScreen({ x: 500, y: 200 }), expected)).toBeLessThan(1e-6);
    expect(distance(await findSpot(), expected)).toBeLessThan(0.5);
  });

  test.each([1, -1])('is exact at %s × 1e12 px', async (sign) => {
    const { camera, moveTo } = await showWithCamera(scene, <Layer src={marked} repeat="both" />);
    const spot = { x: 500 + sign * 997 * 1_003_009_028, y: 200 + sign * 601 * 1_663_893_511 };
    camera.setHeading(40);
    await moveTo({ x: spot.x - 333, y: spot.y - 123 });
    expect(distance(await findSpot(), camera.toScreen(spot))).toBeLessThan(0.5);
  });

  test.each([
    [1200, 100, {}],
    [120, 700, { mirror: true }],
    [600, 600, { src: undefined, tiles: [swatch('#00f', 130, 90), swatch('#00f', 70, 90)] }],
  ])('covers %s × %s px at every heading', async (width, height, props) => {
    const { camera, moveTo } = await showWithCamera(
      { ...scene, height, style: { ...GAP, width } },
      <Layer src={swatch('#00f', 230, 170)} repeat="both" {...props} />,
    );
    for (const heading of [17, 45, 90, 200, 315]) {
      camera.setHeading(heading);
      await moveTo({ x: heading * 13.3, y: -heading * 7.7 });
      expect(await countGapPixels(byId('scene'))).toBe(0);
    }
  });
});

describe('onTileChange', () => {
  async function showRooms(props = {}) {
    const changes = [];
    const onTileChange = (index) => changes.push(index);
    const layer = (
      <Layer data-testid="ring" tiles={tiles} height={100} onTileChange={onTileChange} {...props} />
    );
    return { changes, ...(await showWithCamera(scene, layer)) };
  }

  test('follows the followed point, gaps counted, both ways and across the wrap', async () => {
    const { camera, changes } = await showRooms();
    for (const x of [400, 799, 800, 799.6, 800.2, 1100, 1401, 1390, 5 * 1400 + 310, -1]) {
      camera.follow({ x, y: 0 }, { margin: { x: 100 } });
      await frames();
    }
    expect(changes).toEqual([2, 3, 0, 3, 1, 3]);
  });

  test("follows the scene's centre while the compositor moves the ring", async () => {
    const { changes } = await showRooms({ drift: -150 });
    await expect.poll(() => changes, { timeout: 30_000 }).toEqual([2, 3]);
    expect(ringDistance(400 - artOf('ring').x, 1000, 1400)).toBeGreaterThan(-10);
  });
});
