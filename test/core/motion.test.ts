import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setPeriods, setRules } from '../../src/model/body.js';
import { bleed, readLayerRules } from '../../src/model/layer-rules.js';
import { glideOf } from '../../src/model/placement.js';
import { tileEdges } from '../../src/model/ring.js';
import { readSceneRules } from '../../src/model/scene-rules.js';
import { isEasing } from '../../src/model/world.js';
import { addLayer, apart, between, IMAGE, run, worldOf } from './support.js';

describe('drift and travel', () => {
  test('tiles of 300, 500, 200 and 400 px at 25 px/s repeat every 56 s', () => {
    const world = worldOf();
    const { x } = addLayer(world, { drift: -25 }, tileEdges([300, 500, 200, 400]).at(-1));
    run(world, 10, 60);
    expect(x.position).toBeCloseTo(-250, 6);
    run(world, 28, 60);
    expect(x.position).toBeCloseTo(-950, 6);
    run(world, 28, 60);
    expect(x.position).toBeCloseTo(-250, 6);
  });

  test('a layer moves by drift × time − rate × camera movement', () => {
    const speeds = between(-2000, 2000);
    fc.assert(
      fc.property(
        speeds,
        speeds,
        between(-2, 2),
        between(0, 100),
        (drift, velocity, depth, time) => {
          const world = worldOf({ velocity: { y: velocity } });
          const { x, y } = addLayer(world, { drift: { y: drift }, depth });
          run(world, time);
          expect(apart(y.position, (drift - (1 - depth) * velocity) * time, 1400)).toBeLessThan(
            1e-6,
          );
          expect(x.position).toBeCloseTo(0);
        },
      ),
    );
  });

  test.each([30, 60, 144, undefined])('position does not depend on frame rate: %s Hz', (hertz) => {
    const world = worldOf({ velocity: 40, pointer: 'sway', tilt: 'steer' });
    const { x } = addLayer(world, { drift: -25, depth: 0.5 }, 1e5);
    world.pointer.x.target = 1;
    world.tilt.x.target = 0.5;
    run(world, 5, hertz);
    // Steering lags by the filter's time constant, 0.12 s.
    const camera = 40 * 5 + 120 * (5 - 0.12);
    expect(x.position).toBeCloseTo(-25 * 5 - 0.5 * camera - 0.5 * 24, 3);
  });

  test('positions are exact after 30 days of uneven frames', () => {
    const world = worldOf({ velocity: 33 });
    const { x } = addLayer(world, { drift: -25, depth: 0.25 });
    const month = 30 * 86_400;
    for (let minute = 0; minute < month / 60; minute++) {
      run(world, 1, 60);
      run(world, 59);
    }
    expect(world.time).toBeCloseTo(month, 2);
    expect(apart(x.position, -(25 + 0.75 * 33) * month, 1400)).toBeLessThan(0.05);
  });

  test.each(['paused', 'visible'])('nothing moves or jumps around %s', (flag) => {
    const world = worldOf({ velocity: 10, pointer: true });
    const { x } = addLayer(world, { drift: -20 });
    world.pointer.x.target = 1;
    run(world, 0.1);
    const before = x.position;
    world[flag] = !world[flag];
    run(world, 100);
    expect(x.position).toBe(before);
    world[flag] = !world[flag];
    run(world, 0);
    expect(x.position).toBe(before);
    run(world, 1);
    expect(x.position).toBeLessThan(before - 30);
  });

  test('in the still state drift stops, and sway eases to nothing', () => {
    const world = worldOf({ pointer: true });
    const { x } = addLayer(world, { drift: -20 });
    world.pointer.x.target = 1;
    run(world, 5);
    world.motion.target = 0;
    const positions = [0, 0.12, 100].map((seconds) => (run(world, seconds), x.position));
    expect(positions).toEqual([-124, expect.closeTo(-100 - 24 / Math.E), -100]);
  });

  test('a change of speed, direction or depth goes on from where the layer is', () => {
    const world = worldOf({ velocity: 100 });
    const body = addLayer(world, { drift: -20 });
    run(world, 3);
    world.rules = readSceneRules({ velocity: -10 });
    setRules(body, readLayerRules({ drift: 50, depth: 0.5 }, IMAGE));
    run(world, 0);
    expect(body.x.position).toBe(-360);
    run(world, 1);
    expect(body.x.position).toBe(-305);
  });

  test("a resize keeps a ring's phase, also by way of a hidden ring", () => {
    const world = worldOf();
    const body = addLayer(world, { drift: -100 }, 1000);
    run(world, 2.5);
    setPeriods(body, { x: 0, y: 0 }, [0]);
    setPeriods(body, { x: 400, y: 0 }, [world.size.y * 0.4]);
    run(world, 0);
    expect(body.x.position).toBe(-100);
  });
});

describe('an axis that does not repeat', () => {
  test('does not travel without overscan', () => {
    const world = worldOf({ velocity: 500 });
    const { x } = addLayer(world);
    run(world, 10);
    expect(x.position).toBeCloseTo(0);
  });

  test('stops at its overscan, and moves as soon as the camera turns back', () => {
    const world = worldOf({ velocity: 500 });
    const { x } = addLayer(world, { overscan: 1.2 });
    run(world, 10);
    expect(x.position).toBeCloseTo(-100);
    world.rules = readSceneRules({ velocity: -500 });
    run(world, 0.01);
    expect(x.position).toBeCloseTo(-95);
  });

  test('never shows a gap, under any input', () => {
    const layer = fc.record({ depth: between(-3, 3), overscan: between(1, 2) });
    const scene = fc.record({ sway: between(-200, 200), velocity: between(-1e3, 1e3) });
    const step = fc.tuple(between(-1, 1), between(-1, 1), between(-900, 900), between(0, 3));
    fc.assert(
      fc.property(layer, scene, fc.array(step), (layerProps, sceneProps, steps) => {
        const world = worldOf({ ...sceneProps, pointer: true, tilt: true });
        const body = addLayer(world, layerProps);
        for (const [pointer, tilt, top, seconds] of steps) {
          world.pointer.x.target = world.pointer.y.target = pointer;
          world.tilt.x.target = world.tilt.y.target = tilt;
          world.scrolled = -top;
          run(world, seconds);
          for (const axis of ['x', 'y']) {
            const overscan = (world.size[axis] * (layerProps.overscan - 1)) / 2;
            const room = overscan + bleed(body.rules[axis], sceneProps.sway);
            expect(Math.abs(body[axis].position)).toBeLessThanOrEqual(room + 1e-9);
          }
        }
      }),
    );
  });
});

describe('sway', () => {
  test.each([
    [0, -24],
    [0.75, -6],
    [1, 0],
    [-3, -24],
    [4, 24],
  ])('at depth %s a full deflection moves a layer by %s px', (depth, expected) => {
    const world = worldOf({ pointer: true });
    const { x } = addLayer(world, { depth });
    world.pointer.x.target = 1;
    run(world, 5);
    expect(x.position).toBeCloseTo(expected);
  });

  test('pointer and tilt add up, within full deflection', () => {
    const world = worldOf({ pointer: true, tilt: true, sway: 100 });
    const { x, y } = addLayer(world);
    world.pointer.x.target = world.pointer.y.target = 0.75;
    world.tilt.x.target = -0.5;
    world.tilt.y.target = 0.5;
    run(world, 5);
    expect([x.position, y.position]).toEqual([-25, -100]);
  });

  test('comes to rest, so that the loop can sleep', () => {
    const world = worldOf({ pointer: true });
    world.pointer.x.target = 1;
    run(world, 0.2, 60);
    expect(isEasing(world)).toBe(true);
    run(world, 1, 60);
    expect(isEasing(world)).toBe(false);
  });
});

test('a glide handed to the compositor is where the frame loop would be', () => {
  const speeds = between(-900, 900).filter((speed) => Math.abs(speed) > 1);
  const scenario = fc.tuple(speeds, fc.boolean(), between(0, 20), between(0, 20), between(-1, 1));
  fc.assert(
    fc.property(scenario, ([drift, loops, before, after, deflection]) => {
      const world = worldOf({ pointer: true });
      const body = addLayer(world, { drift, repeat: loops && 'x', overscan: 3 });
      world.pointer.x.value = world.pointer.x.target = deflection;
      run(world, before);
      const glide = glideOf(body, world, 'x');
      let played = body.x.position;
      if (glide) {
        const laps = ((after - glide.delay) * glide.speed) / (glide.to - glide.from);
        const progress = glide.loops ? laps % 1 : Math.min(Math.max(laps, 0), 1);
        played = glide.from + (glide.to - glide.from) * progress;
      }
      run(world, after);
      expect(apart(played, body.x.position, loops ? 1400 : 1e9)).toBeLessThan(1e-6);
    }),
  );
});
