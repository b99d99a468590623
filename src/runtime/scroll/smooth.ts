import { catchUp } from '../../model/lag.js';
import type { Place } from '../../model/progress.js';
import { clamp } from '../../model/values.js';
import { combine, type Cleanup } from '../window/listen.js';
import { watchFrames } from '../window/scheduler.js';

export type PlaceListener = (place?: Place) => void;

/** Milliseconds that the first frame counts for. */
const FRAME = 16;
/** Views past which nothing of a subject can be seen, whatever its depth. */
const FAR = 3;

/** Gives the places of a `watch` with an offset that takes `smooth` seconds to catch up. It asks for frames only until it has. */
export function smoothly(
  view: Window,
  smooth: number | undefined,
  watch: (onPlace: PlaceListener) => Cleanup,
  onPlace: PlaceListener,
): Cleanup {
  if (!(smooth! > 0)) return watch(onPlace);
  let latest: Place | undefined;
  let offset = 0;
  let clock: number | undefined;
  let endLoop: Cleanup | undefined;

  function sleep(): void {
    endLoop?.();
    endLoop = clock = undefined;
  }

  function frame(now: number): void {
    offset = catchUp(offset, latest!.offset, (now - (clock ?? now - FRAME)) / 1000, smooth!);
    clock = now;
    if (offset === latest!.offset) sleep();
    onPlace({ ...latest!, offset, actual: latest!.offset });
  }

  function aim(place?: Place): void {
    const near = (at: number): number =>
      clamp(at, -FAR * place!.view, place!.size + FAR * place!.view);
    const lags = latest && place && near(offset) !== near(place.offset);
    latest = place;
    if (lags) return void (endLoop ??= watchFrames(view, frame));
    sleep();
    offset = place?.offset ?? 0;
    onPlace(place);
  }
  return combine(watch(aim), sleep);
}
