import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { worldToView } from '../../src/model/camera.js';
import { secondsInTile, tileUnder } from '../../src/model/crossing.js';
import { tileEdges } from '../../src/model/ring.js';
import { addLayer, apart, between, run, worldOf } from './support.js';

function follow(world, point, margin) {
  world.camera.followed = { point, margin, seen: { x: NaN, y: NaN } };
  run(world, 0);
}

test('following stays still inside the margins, then moves just enough', () => {
  fc.assert(
    fc.property(fc.array(between(-3000, 3000)), between(0, 500), (path, margin) => {
      const world = worldOf();
      for (const x of path) {
        const before = x - world.camera.x;
        follow(world, { x, y: 1e4 }, { x: margin });
        const expected = Math.min(Math.max(before, margin), 1000 - margin);
        expect(x - world.camera.x).toBeCloseTo(expected, 6);
        expect(world.camera.y).toBe(0);
      }
    }),
  );
});

test('a margin wider than half the view keeps the point in the centre', () => {
  const world = worldOf();
  follow(world, { x: 5000, y: -70 }, { x: 900, y: Infinity });
  expect(worldToView(world.camera, world.size, { x: 5000, y: -70 })).toEqual({ x: 500, y: 300 });
});

test('what lies along the heading is straight up from the centre', () => {
  fc.assert(
    fc.property(between(-720, 720), (heading) => {
      const radians = (heading * Math.PI) / 180;
      const ahead = { x: 540 + 100 * Math.sin(radians), y: 290 - 100 * Math.cos(radians) };
      const { x, y } = worldToView({ x: 40, y: -10, heading }, { x: 1000, y: 600 }, ahead);
      expect(Math.hypot(x - 500, y - 200)).toBeLessThan(1e-9);
    }),
  );
});

test('a plane is exact at ±1e12 px', () => {
  fc.assert(
    fc.property(fc.constantFrom(-1e12, 1e12), fc.integer({ min: 16, max: 4000 }), (far, period) => {
      const world = worldOf({ velocity: 60 });
      const { x } = addLayer(world, { repeat: 'both', depth: 0.5 }, period);
      world.camera.x = far;
      run(world, 1, 60);
      const exact = Number(-BigInt(far / 2 + 30) % BigInt(period));
      expect(apart(x.position, exact, period)).toBeLessThan(0.01);
    }),
  );
});

describe('the tile under a point', () => {
  const edges = tileEdges([300, 500, 200, 400]);

  function crossings(path) {
    const changes = [];
    let tile = tileUnder(edges, path[0]);
    for (const position of path) {
      const next = tileUnder(edges, position, tile);
      if (next !== tile) changes.push(next);
      tile = next;
    }
    return changes;
  }

  test('changes once for each crossing, both ways and across the wrap', () => {
    const walk = Array.from({ length: 1700 }, (_, step) => 10 + step);
    expect(crossings(walk)).toEqual([1, 2, 3, 0, 1]);
    expect(crossings(walk.map((position) => 100 - position))).toEqual([3, 2, 1, 0, 3]);
  });

  test('does not flicker at a boundary', () => {
    expect(crossings([290, 300.1, 299.8, 300.2, 299.6, 300])).toEqual([1]);
    expect(crossings([-5, 0, -0.3, 0.3, -0.5])).toEqual([0]);
  });

  test('after a long step is the one reached', () => {
    expect(crossings([0, 14_000 + 900])).toEqual([2]);
  });

  test('changes exactly when it was predicted to', () => {
    const speeds = between(-500, 500).filter((speed) => Math.abs(speed) > 1);
    fc.assert(
      fc.property(between(-5000, 5000), speeds, (position, speed) => {
        const tile = tileUnder(edges, position);
        const reached = position + speed * secondsInTile(edges, tile, position, speed);
        expect(tileUnder(edges, reached - Math.sign(speed) * 0.01, tile)).toBe(tile);
        expect(tileUnder(edges, reached + Math.sign(speed) * 0.01, tile)).not.toBe(tile);
      }),
    );
  });
});
