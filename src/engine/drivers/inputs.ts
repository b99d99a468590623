import type { Stop } from '../../browser/listen.js';
import { watchTilt } from '../../browser/orientation.js';
import { watchPointer } from '../../browser/pointer.js';
import { watchVisibility } from '../../browser/visibility.js';
import { deflect } from '../../core/smoothing.js';
import type { Vector } from '../../core/vector.js';
import type { Input } from '../../core/world.js';
import type { Stage } from '../stage.js';

/** The share of the way to the edge in which a steering pointer counts as centred. */
const STEERING_DEAD_ZONE = 0.04;

/** Follows the scene's visibility, and listens to its inputs only while it can be seen. */
export function followInputs(stage: Stage, scene: HTMLElement): Stop {
  const { world } = stage;
  const { pointer, tilt } = world.rules;
  let stops: (Stop | false)[] = [];

  const aimAt =
    (input: Input, zone: number) =>
    ({ x, y }: Vector): void =>
      stage.aim(() => {
        input.x.target = deflect(x, zone, 1);
        input.y.target = deflect(y, zone, 1);
      });

  function listenWhile(visible: boolean): void {
    for (const stop of stops) if (stop) stop();
    const zone = pointer === 'steer' ? STEERING_DEAD_ZONE : 0;
    stops = [
      visible && pointer && watchPointer(scene, aimAt(world.pointer, zone)),
      visible && tilt && watchTilt(aimAt(world.tilt, 0)),
    ];
  }

  listenWhile(world.visible);
  const stopWatching = watchVisibility(scene, (visible) => {
    if (visible === world.visible) return;
    stage.change(() => (world.visible = visible));
    // Whatever happened out of sight, such as an entrance animation, is taken in now.
    if (visible) stage.remeasure();
    listenWhile(visible);
  });
  return () => {
    stopWatching();
    listenWhile(false);
  };
}
