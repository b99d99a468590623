import fc from 'fast-check';
import { createBody, setPeriods } from '../../src/model/body.js';
import { createCameraState } from '../../src/model/camera.js';
import { readImage } from '../../src/model/content.js';
import { readLayerRules } from '../../src/model/layer-rules.js';
import { placeBody } from '../../src/model/placement.js';
import { readSceneRules } from '../../src/model/scene-rules.js';
import { advanceWorld, createWorld } from '../../src/model/world.js';

fc.configureGlobal({ seed: 7, numRuns: 300 });

export const between = (min, max) => fc.double({ min, max, noNaN: true });

export const IMAGE = { tiles: [readImage('art.png')], listed: false };

/** A visible scene of 1000 × 600 px. */
export function worldOf(props = {}) {
  const world = createWorld(readSceneRules(props), createCameraState());
  return Object.assign(world, { visible: true, size: { x: 1000, y: 600 } });
}

/** Adds a layer that fills the scene, as a renderer would once it has measured it. */
export function addLayer(world, props = {}, period = 1400, art = IMAGE) {
  const body = createBody(readLayerRules(props, art));
  for (const axis of ['x', 'y']) body[axis].size = world.size[axis];
  const { x, y } = body.rules;
  setPeriods(body, { x: x.repeats ? period : 0, y: y.repeats ? period : 0 }, [world.size.y]);
  world.bodies.add(body);
  return body;
}

/** Steps time by hand: in one frame, or at a frame rate. */
export function run(world, seconds, hertz?) {
  const steps = hertz ? Math.round(seconds * hertz) : 1;
  for (let step = 0; step < steps; step++) advanceWorld(world, seconds / steps);
  for (const body of world.bodies) placeBody(body, world);
}

/** The distance between two offsets on a ring. */
export const apart = (a, b, period) => Math.abs(a - b - Math.round((a - b) / period) * period);
