import { warn } from '../../dev/warn.js';
import { combine, listen, type Cleanup } from '../window/listen.js';

export interface Film {
  /** `share` is from 0 to 1. It downloads what it needs only while it `isActive`. */
  show: (share: number, isActive: boolean) => void;
  stop: Cleanup;
}

/** Seconds that are too few to seek for. The last ones are left out, as some browsers show no picture at the very end. */
const SAME_TIME = 0.002;

const downloaded = /* @__PURE__ */ new WeakMap<HTMLVideoElement, string>();

/** A browser cannot seek in a file from a server that answers no Range requests, but it can in a copy of its own. */
async function download(video: HTMLVideoElement): Promise<void> {
  const url = video.currentSrc;
  if (downloaded.get(video) === url || url.startsWith('blob:')) return;
  downloaded.set(video, url);
  try {
    const copy = await (await fetch(url)).blob();
    if (video.currentSrc === url && video.isConnected) video.src = URL.createObjectURL(copy);
  } catch {
    if (process.env.NODE_ENV !== 'production')
      warn('scrub cannot seek in its video. Serve the file with support for Range requests.');
  }
}

/** Seeks the video in a box. Only one seek is ever under way, and the next goes to the latest place. */
export function createSeeker(box: Element): Film {
  let wanted = 0;
  let sought = NaN;
  let mayLoad = false;
  let last: HTMLVideoElement | undefined;
  let stopped: HTMLVideoElement | undefined;

  function seek(): void {
    const video = box.querySelector('video');
    if (!video) return;
    last = video;
    if (video.autoplay) stopped = video;
    video.autoplay = false;
    if (!video.paused) video.pause();
    if (mayLoad && video.preload !== 'auto') {
      video.preload = 'auto';
      // A phone waits for a press of play otherwise.
      if (!video.readyState) video.load();
    }
    if (!video.readyState || video.seeking || !Number.isFinite(video.duration)) return;
    const time = wanted * (video.duration - SAME_TIME);
    // A browser may round the time to a frame, so each is sought only once.
    if (time === sought || Math.abs(time - video.currentTime) < SAME_TIME) return;
    if (!video.seekable.length || !video.seekable.end(0)) return void download(video);
    video.currentTime = sought = time;
  }

  function restart(): void {
    sought = NaN;
    seek();
  }
  return {
    show(share, isActive) {
      [wanted, mayLoad] = [share, isActive];
      seek();
    },
    stop: combine(
      () => last && !last.isConnected && downloaded.has(last) && URL.revokeObjectURL(last.src),
      listen(box, 'seeked', seek, true),
      ...['loadstart', 'durationchange', 'loadeddata', 'play'].map((type) =>
        listen(box, type, restart, true),
      ),
      () => {
        if (!stopped?.isConnected) return;
        stopped.autoplay = true;
        stopped.play().catch(() => {});
      },
    ),
  };
}
