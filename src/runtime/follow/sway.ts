import type { Subject } from '../subject.js';
import type { Watched } from '../window/store.js';
import { type Cleanup, windowOf, combine } from '../window/listen.js';
import { readSway } from '../../model/element-sway.js';
import { addTo, createFollower } from './follower.js';
import { type Axis, ZERO, perAxis } from '../../model/vector.js';
import { clamp } from '../../model/values.js';
import { whileMoving, watchWindowPointer, watchTiltOnDemand } from './inputs.js';

/** Shifts a `<Parallax>` or a background with the pointer and with tilt. */
export function start({ root, parts, props }: Subject, store: Watched<Subject>): Cleanup {
  const element = parts.background ? root.current!.querySelector('.rps-cover')! : root.current!;
  const view = windowOf(element);
  const sway = readSway(props as object);
  const shift = addTo(element, 'translate');
  const follower = createFollower<Axis>(
    view,
    ({ x, y }, hasWoken) => {
      // Anew, so that it comes after the animations that a script player has made since.
      if (hasWoken) shift.end();
      shift.set(`${-sway.x * x}px ${-sway.y * y}px`);
    },
    shift.end,
  );
  const inputs = { pointer: ZERO, tilt: ZERO };
  function aim(change: Partial<typeof inputs>): void {
    const { pointer, tilt } = Object.assign(inputs, change);
    follower.aim(perAxis((axis) => clamp(pointer[axis] + tilt[axis], -1, 1)));
  }
  return combine(
    whileMoving(store, () =>
      combine(
        !!props.pointer && watchWindowPointer(view, (pointer) => aim({ pointer })),
        !!props.tilt && watchTiltOnDemand((tilt) => aim({ tilt })),
        () => aim({ pointer: ZERO, tilt: ZERO }),
      ),
    ),
    follower.stop,
  );
}
