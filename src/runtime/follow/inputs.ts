import { combine, listen, type Cleanup } from '../window/listen.js';
import { share } from '../window/subscriptions.js';
import { whileTrue } from '../window/while-true.js';
import { type Vector, ZERO } from '../../model/vector.js';
import { clamp } from '../../model/values.js';
import { type Watched, createStore } from '../window/store.js';
import type { Subject } from '../subject.js';
import { isStillNow, watchStillness } from '../window/media-query.js';
import { watchVisibility } from '../window/visibility.js';
import { startLater } from '../window/start-later.js';

/** Reports where a mouse or pen is in a window, from −1 to 1 about its centre, and zero once it has left. */
export const watchWindowPointer = /* @__PURE__ */ share<Window, Vector>((view, notify) =>
  combine(
    listen<PointerEvent>(view, 'pointermove', ({ pointerType, clientX, clientY }) => {
      const share = (place: number, size: number): number => clamp((place / size) * 2 - 1, -1, 1);
      if (pointerType !== 'touch')
        notify({ x: share(clientX, view.innerWidth), y: share(clientY, view.innerHeight) });
    }),
    listen(view.document.documentElement, 'pointerleave', () => notify(ZERO)),
  ),
);

/** Loads the sensor's code, which most pages do without. */
export function watchTiltOnDemand(onTilt: (deflection: Vector) => void): Cleanup {
  return startLater(import('../tilt/orientation.js'), ({ watchTilt }) => watchTilt(onTilt));
}

/** Runs an input while a subject is on screen, and is neither still nor paused. */
export function whileMoving(store: Watched<Subject>, start: () => Cleanup): Cleanup {
  const mayMove = createStore(false);
  let isVisible = false;
  const update = (): void =>
    mayMove.set(isVisible && !store.get().paused && !isStillNow(store.get().still));
  return combine(
    whileTrue(mayMove, start),
    store.subscribe(update),
    watchStillness(update),
    watchVisibility(store.get().root.current!, (visible) => {
      isVisible = visible;
      update();
    }),
  );
}
