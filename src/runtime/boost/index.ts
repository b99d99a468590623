/** Adds a share of the scroll to a layer's drift. */
import { catchUp } from '../../model/lag.js';
import { clamp, numberOr } from '../../model/values.js';
import { AXES } from '../../model/vector.js';
import { isMoving } from '../../model/world.js';
import { watchPlace } from '../scroll/watch-place.js';
import { bodyOf, stageOf } from '../stage/stage.js';
import type { LayerSubject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { whileTrue } from '../window/while-true.js';
import type { Watched } from '../window/store.js';
import { warn } from '../../dev/warn.js';

/** Seconds over which a step of the scroll is spent, so that the notches of a wheel do not jolt it. */
const GLIDE = 0.6;

export function start(
  { scene, props: { boost } }: LayerSubject,
  layer: Watched<LayerSubject>,
): Cleanup {
  const [stage, body] = [stageOf(scene), bodyOf(layer)];
  const { world, frameCallbacks } = stage;
  const { factor, reverse } = typeof boost === 'object' ? boost : { factor: boost, reverse: false };
  if (process.env.NODE_ENV !== 'production' && !body.rules.x.drift && !body.rules.y.drift) {
    warn('<Layer> boost does nothing without drift. Give the layer a drift, such as -40.');
  }
  /** Pixels that it has yet to go, along its drift. */
  let owed = 0;
  let clock = 0;

  function frame(): void {
    const moves = isMoving(world) && !body.hovered && !body.focused;
    const left = moves ? catchUp(owed, 0, world.time - clock, GLIDE) : 0;
    const speed = Math.hypot(body.rules.x.drift, body.rules.y.drift);
    if (moves && speed)
      for (const axis of AXES)
        body[axis].offset += ((owed - left) * body.rules[axis].drift) / speed;
    [owed, clock] = [left, world.time];
    // With no callback left, the stage hands the drift back to the compositor.
    if (!owed) frameCallbacks.delete(frame);
  }

  function push(scrolled: number): void {
    stage.change(() => {
      if (reverse) body.direction = Math.sign(scrolled);
      if (!frameCallbacks.has(frame)) clock = world.time;
      owed += numberOr(factor, 1) * Math.abs(scrolled) * body.direction;
      frameCallbacks.add(frame);
    });
  }

  function watchScroll(): Cleanup {
    let before: number | undefined;
    const axis = world.rules.timeline?.axis ?? 'y';
    return watchPlace(stage.element!, { mode: 'page', axis }, (place) => {
      const { offset, view } = place!;
      // A jump to an anchor counts for one view at most.
      const scrolled = clamp(offset - (before ?? offset), -view, view);
      before = offset;
      if (scrolled && isMoving(world)) push(scrolled);
    });
  }
  return combine(whileTrue(stage.isVisible, watchScroll), () =>
    stage.change(() => {
      frameCallbacks.delete(frame);
      body.direction = 1;
    }),
  );
}
