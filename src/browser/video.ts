import { listen, stopAll, type Stop } from './listen.js';
import { watchVisibility } from './visibility.js';

export const SELF_PLAYING = 'video[autoplay]';

/** Only these are started again, so a video that the reader paused stays paused. */
const stoppedHere = /* @__PURE__ */ new WeakSet<EventTarget>();

/** Stops the videos in an element that play by themselves, while `isHeld` and off screen. */
export function watchVideos(root: Element, isHeld: boolean): Stop {
  let mayPlay = !isHeld;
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
  if (isHeld) apply();
  return stopAll(
    !isHeld &&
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
