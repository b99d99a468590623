import { keyframesOf } from '../../core/channels.js';
import { drawnProgress, type Playhead } from '../../core/playhead.js';
import { shareOfActivePart } from '../../core/track.js';
import { clamp } from '../../core/vector.js';
import { animatedIn, type Look } from './look.js';

/** Long, so that a browser's rounding of time is far below a pixel. */
const DURATION = 1e6;

export interface ScriptPlayer {
  /** Plays the tracks at the playhead, or leaves them to CSS. By default the playhead says which. */
  seek: (playhead: Playhead, isScripted?: boolean) => void;
  /** Switches the CSS animations off until the next `seek`. */
  takeOver: () => void;
  stop: () => void;
}

/** Paused Web Animations play the same keyframes, easing and units as the CSS does. */
export function createScriptPlayer(element: HTMLElement, look: Look): ScriptPlayer {
  const channels = animatedIn(look).filter(({ lead }) => !lead.loop);
  let animations: Animation[] | undefined;
  let hasTakenOver = false;

  function takeOver(): void {
    hasTakenOver = element.toggleAttribute('data-scripted', true);
  }

  function start(direction: number): Animation[] {
    takeOver();
    return channels.map((channel) => {
      // Depth follows the scroll, which may run from right to left.
      const sign = channel.lead.range ? direction : 1;
      const keyframes = keyframesOf(channel).map(([offset, value, easing]) => ({
        offset,
        easing,
        [channel.css]: value.replace(/-?[\d.]+(?=px)/, (pixels) => `${sign * +pixels}`),
      }));
      const composite = channel.adds ? 'add' : 'replace';
      const animation = element.animate(keyframes, { duration: DURATION, fill: 'both', composite });
      animation.pause();
      return animation;
    });
  }

  function stop(): void {
    if (hasTakenOver) hasTakenOver = element.toggleAttribute('data-scripted', false);
    animations?.forEach((animation) => animation.cancel());
    animations = undefined;
  }

  return {
    takeOver,
    stop,
    seek(playhead, isScripted = playhead.isScripted) {
      if (!isScripted || !channels.length) return stop();
      (animations ??= start(playhead.direction)).forEach((animation, index) => {
        const { lead, isFade } = channels[index]!;
        const progress = drawnProgress(lead, look.timeline!, playhead, isFade);
        const time = clamp(shareOfActivePart(lead, progress), 0, 1) * DURATION;
        if (animation.currentTime !== time || animation.pending) animation.currentTime = time;
      });
    },
  };
}
