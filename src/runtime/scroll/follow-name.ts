/** The progress that has a `timeline` name, for those that `follow` it. */
import { show } from '../../dev/prop-checks.js';
import { warn } from '../../dev/warn.js';
import { combine, type Cleanup } from '../window/listen.js';
import { progressNamed } from './registry.js';
import type { PlaceListener } from './smooth.js';

/** The pixels that a follower's progress counts for. */
const SIZE = 10_000;
/** Milliseconds that a follower waits at its start for a name, whose own script may still be loading. */
const PATIENCE = 1000;

export function watchNamed(follower: Element, name: string, onPlace: PlaceListener): Cleanup {
  const store = progressNamed(follower, name);
  let isWaiting = true;
  function report(): void {
    const { progress } = store.get() ?? { progress: isWaiting ? 0 : undefined };
    onPlace(
      progress === undefined
        ? undefined
        : { offset: progress * SIZE, size: SIZE, view: SIZE, direction: 1 },
    );
  }
  const timer = setTimeout(() => {
    isWaiting = false;
    report();
    if (process.env.NODE_ENV !== 'production' && !store.get()) {
      warn(
        `follow is ${show(name)}, which nothing on the page declares, so it rests. Give a scene or an element timeline=${show(name)}.`,
      );
    }
  }, PATIENCE);
  report();
  return combine(store.subscribe(report), () => clearTimeout(timer));
}
