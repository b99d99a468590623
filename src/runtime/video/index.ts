import { listen, combine, type Cleanup, windowOf } from '../window/listen.js';
import { isStillNow, watchStillness } from '../window/media-query.js';
import type { Subject } from '../subject.js';
import { watchVisibility } from '../window/visibility.js';
import { SELF_PLAYING } from './watch-for-video.js';
import { refusedVideos } from './refused.js';

/** Only these are started again, so a video that the reader paused stays paused. */
const stoppedHere = /* @__PURE__ */ new WeakSet<EventTarget>();

function forget(isGone: (video: HTMLVideoElement) => boolean): void {
  const videos = refusedVideos.get();
  if (videos.some(isGone)) refusedVideos.set(videos.filter((video) => !isGone(video)));
}

/** Only asking tells whether the browser refuses autoplay, as Safari does in Low Power Mode. */
function play(video: HTMLVideoElement): void {
  video.play().catch(({ name }: Error) => {
    if (name === 'NotAllowedError' && video.isConnected)
      refusedVideos.set([...new Set([...refusedVideos.get(), video])]);
  });
}

/** Stops the videos in an element that play by themselves, while `isPaused` and off screen. */
function watchVideos(root: Element, isPaused: boolean): Cleanup {
  // Known at once, so that a press of Play still counts as the reader's gesture.
  const { top, bottom } = root.getBoundingClientRect();
  let mayPlay = !isPaused && bottom > 0 && top < windowOf(root).innerHeight;
  function apply(): void {
    for (const video of root.querySelectorAll<HTMLVideoElement>(SELF_PLAYING)) {
      if (mayPlay) {
        if (stoppedHere.delete(video) || !video.played.length) play(video);
      } else if (!video.paused || !video.played.length) {
        video.pause();
        stoppedHere.add(video);
      }
    }
  }
  apply();
  return combine(
    !isPaused &&
      watchVisibility(root, (visible) => {
        mayPlay = visible;
        apply();
      }),
    () => forget((video) => root.contains(video) || !video.isConnected),
    listen(root, 'loadstart', apply, true),
    listen(
      root,
      'playing',
      ({ target }) => {
        if (!(target as HTMLVideoElement).paused) stoppedHere.delete(target!);
        forget((video) => video === target);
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
