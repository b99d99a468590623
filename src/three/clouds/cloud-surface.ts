import { createRandom } from '../../art/toolkit/random.js';
import type { Body } from '../../model/body.js';
import { numberOr, clamp } from '../../model/values.js';
import { perAxis } from '../../model/vector.js';
import { turned } from '../../model/camera.js';
import { isStill } from '../../model/world.js';
import type { Backdrop } from '../scene/backdrop.js';
import { CLOUD_CYCLE, CLOUD_PERIOD, CLOUD_SHADER } from './cloud-shader.js';
import { measureColor } from '../scene/css.js';
import { createQuad } from '../layer/quad.js';
import type { Surface } from '../layer/surface.js';

export interface LivingCloudsOptions {
  /** Any number. The same seed always gives the same sky. @default 1 */
  seed?: number;
  /** From 0 (a few clouds) to 1 (a crowded sky). @default 0.5 */
  density?: number;
  /** The lit side of the clouds: any CSS colour. @default "#fff" */
  color?: string;
  /** The side away from the light: any CSS colour. @default "#a9bddb" */
  shade?: string;
  /** Where the light comes from, in degrees clockwise: 0 is above and 90 the right. @default 30 */
  lightAngle?: number;
  /** How fast clouds form and dissolve. At 1 that takes about a minute, and 0 holds them. @default 1 */
  evolve?: number;
}

/** Seconds in which a clear spot can become a cloud. */
const FORMING_TIME = 30;

export function readEvolve({ evolve }: LivingCloudsOptions): number {
  return Math.max(0, numberOr(evolve, 1));
}

export function createCloudSurface(
  backdrop: Backdrop,
  _body: Body,
  layer: { readonly current: LivingCloudsOptions },
): Surface {
  const { stage, renderer } = backdrop;
  const { world } = stage;
  const uniforms = {
    seed: { value: 0 },
    age: { value: 0 },
    density: { value: 0 },
    light: { value: { x: 0, y: 0 } },
    sheetSize: { value: { x: 1, y: 1 } },
    color: { value: [1, 1, 1] },
    shade: { value: [1, 1, 1] },
  };
  let time = world.time;
  /** The speed in force since `time`, so that a new one causes no jump. */
  let speed = 0;
  let options = '';

  function readOptions(): void {
    const { seed, density, color, shade, lightAngle } = layer.current;
    const next = [seed, density, color, shade, lightAngle].join();
    if (next === options) return;
    options = next;
    uniforms.seed.value = Math.floor(createRandom('clouds', seed)(0, 4096)) * CLOUD_CYCLE;
    uniforms.density.value = clamp(numberOr(density, 0.5), 0, 1);
    uniforms.light.value = perAxis((axis) => turned(axis, 0, -1, numberOr(lightAngle, 30)));
    uniforms.color.value = measureColor(renderer.domElement, color, '#fff');
    uniforms.shade.value = measureColor(renderer.domElement, shade, '#a9bddb');
    backdrop.redraw();
  }

  return {
    quad: createQuad(backdrop, CLOUD_SHADER, uniforms),
    layOut(pane) {
      readOptions();
      const { size } = pane.y;
      const length = size * CLOUD_PERIOD;
      uniforms.sheetSize.value = { x: length, y: size };
      return {
        axis: 'x',
        cells: [],
        edges: [0, length],
        mirror: false,
        period: { x: length, y: 0 },
        bounds: { x: { start: 0, size: length }, y: { start: 0, size } },
      };
    },
    state() {
      uniforms.age.value = (uniforms.age.value + (world.time - time) * speed) % CLOUD_CYCLE;
      time = world.time;
      speed = isStill(world) ? 0 : readEvolve(layer.current) / FORMING_TIME;
      return [uniforms.age.value];
    },
    prepare: (layout) => layout.bounds,
    release() {},
  };
}
