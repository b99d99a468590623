import { stopAll } from '../../browser/listen.js';
import { watchTilt } from '../../browser/orientation.js';
import { watchPointer } from '../../browser/pointer.js';
import { deflect } from '../../core/smoothing.js';
import type { Vector } from '../../core/vector.js';
import type { Input } from '../../core/world.js';
import type { Driver, Stage } from '../stage.js';

/** The share of the way to the edge in which a steering pointer counts as centred. */
const STEERING_DEAD_ZONE = 0.04;

function aimAt(stage: Stage, input: Input, zone: number): (deflection: Vector) => void {
  return ({ x, y }) =>
    stage.aim(() => {
      input.x.target = deflect(x, zone, 1);
      input.y.target = deflect(y, zone, 1);
    });
}

export const pointerDriver: Driver = (stage) => {
  const { pointer, rules } = stage.world;
  const zone = rules.pointer === 'steer' ? STEERING_DEAD_ZONE : 0;
  return stopAll(rules.pointer && watchPointer(stage.element!, aimAt(stage, pointer, zone)));
};

export const tiltDriver: Driver = (stage) => {
  const { tilt, rules } = stage.world;
  return stopAll(rules.tilt && watchTilt(aimAt(stage, tilt, 0)));
};
