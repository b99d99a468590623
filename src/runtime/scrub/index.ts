/** Lets the progress step through a video, or a list of images. */
import { MAX_FRAMES } from '../../model/limits.js';
import { urlOf } from '../../model/content.js';
import { progressOf } from '../../model/reach.js';
import { clamp, numberOr } from '../../model/values.js';
import { watchProgress } from '../scroll/watch-progress.js';
import type { Subject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { isStillNow, watchStillness } from '../window/media-query.js';
import { watchNearness } from '../window/observer-pool.js';
import type { Watched } from '../window/store.js';
import { createFlipbook } from './frames.js';
import { createSeeker } from './video.js';
import { warn } from '../../dev/warn.js';

export function start(
  { root, box = root, timeline, still, props }: Subject,
  store: Watched<Subject>,
): Cleanup | void {
  const { frames } = props;
  const isList = Array.isArray(frames);
  if (isList && frames.length > MAX_FRAMES) return;
  if (
    process.env.NODE_ENV !== 'production' &&
    !isList &&
    !box.current!.querySelector('video') &&
    !props.hidden
  ) {
    warn('scrub has no <video> to play. Put one inside, or give frames.');
  }
  const film = isList
    ? createFlipbook(box.current!, frames.map(urlOf))
    : createSeeker(box.current!);
  let progress = 0;
  let isNear = false;

  function show(): void {
    const { range } = store.get().props as { range?: unknown[] };
    const [from, to] = [numberOr(range?.[0], 0), numberOr(range?.[1], 1)];
    // In the still state it shows its first frame, and downloads no other.
    const plays = timeline && !isStillNow(still);
    film.show(plays ? clamp((progress - from) / (to - from) || 0, 0, 1) : 0, isNear && !!plays);
  }
  return combine(
    timeline &&
      watchProgress(root.current!, timeline, (place) => {
        progress = place ? progressOf(timeline, place) : 0;
        show();
      }),
    watchNearness(root.current!, (near) => {
      isNear = near;
      show();
    }),
    watchStillness(show),
    film.stop,
  );
}
