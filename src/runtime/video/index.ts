import { listen, combine, type Cleanup } from '../window/listen.js';
import { isStillNow, watchStillness } from '../window/media-query.js';
import type { Subject } from '../subject.js';
import { watchVisibility } from '../window/observers.js';
import { SELF_PLAYING } from './watch-for-video.js';

/** Only these are started again, so a video that the reader paused stays paused. */
const stoppedHere = /* @__PURE__ */ new WeakSet<EventTarget>();

/** Stops the videos in an element that play by themselves, while `isPaused` and off screen. */
function watchVideos(root: Element, isPaused: boolean): Cleanup {
  let mayPlay = !isPaused;
  function apply(): void {
    for (const video of root.querySelectorAll<HTMLVideoElement>(SELF_PLAYING)) {
      if (mayPlay) {
        // Where autoplay is refused, the poster stays.
        if (stoppedHere.delete(video)) video.play().catch(() => {});
      } else if (!video.paused || !video.played.length) {
        video.pause();
        stoppedHere.add(video);
      }
    }
  }
  if (isPaused) apply();
  return combine(
    !isPaused &&
      watchVisibility(root, (visible) => {
        mayPlay = visible;
        apply();
      }),
    listen(root, 'loadstart', apply, true),
    listen(
      root,
      'playing',
      ({ target }) => {
        if (!(target as HTMLVideoElement).paused) stoppedHere.delete(target!);
      },
      true,
    ),
  );
}

export function start({ root, still, paused }: Subject): Cleanup {
  const watch = (): Cleanup => watchVideos(root.current!, paused || isStillNow(still));
  let unwatch = watch();
  function renew(): void {
    unwatch();
    unwatch = watch();
  }
  return combine(watchStillness(renew), () => unwatch());
}
