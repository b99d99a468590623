/** The script player: paused Web Animations play the same effects as the CSS does, where that cannot. */
import { keyframesOf, type Effect } from '../../model/effects.js';
import { sharePlayed, type Place } from '../../model/progress.js';
import { PROPERTIES } from '../../model/properties.js';
import { CHAPTER } from '../../model/selectors.js';
import { isConstant } from '../../model/track.js';
import { clamp } from '../../model/values.js';
import { scriptedParts } from '../parts.js';
import { watchPlace } from '../scroll/watch-place.js';
import { easeFromHere } from '../still/ease.js';
import type { Subject } from '../subject.js';
import { knownEasing } from '../window/easing.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { matches, watchQuery, isStillNow, watchStillness } from '../window/media-query.js';
import { schedule } from '../window/scheduler.js';

/** Long, so that a browser's rounding of time is far below a pixel. */
const DURATION = 1e6;

/** What waited for this file has been seen at rest, so it eases into place. */
let hasJustLoaded = true;
setTimeout(() => (hasJustLoaded = false));

/** A loop plays by itself. Any other animation waits to be given its time. */
function animate(element: Element, effect: Effect, direction: number): Animation {
  const { css, anchor, loop, adds } = effect;
  const easing = knownEasing(effect.easing);
  const keyframes = keyframesOf(effect).map(([offset, value]) => ({
    easing,
    offset,
    // Depth follows the scroll, which may run from right to left.
    [css]: anchor ? value.replace(/-?[\d.]+(?=px)/, (pixels) => `${direction * +pixels}`) : value,
  }));
  const animation = element.animate(keyframes, {
    composite: adds ? 'add' : 'replace',
    ...(loop! > 0
      ? { duration: loop! * 1000, iterations: Infinity, direction: 'alternate' }
      : { duration: DURATION, fill: 'both' }),
  });
  if (!loop) animation.pause();
  return animation;
}

export function start(subject: Subject): Cleanup {
  const { root, timeline } = subject;
  const view = windowOf(root.current!);
  const parts = scriptedParts(subject);
  let playing: [Animation, Effect][] | undefined;
  let place: Place | undefined;
  let isOver = false;

  function cancel(): void {
    playing?.forEach(([animation]) => animation.cancel());
    playing = undefined;
  }

  function plays(effect: Effect): boolean {
    if (isConstant(effect) || matches('print', view)) return false;
    const isChapter = subject.box?.current?.closest('.rps-clip')!.matches(CHAPTER);
    return (
      !isStillNow(subject.still) ||
      (!!PROPERTIES[effect.property].isFade && !effect.loop && !isChapter)
    );
  }

  function draw(): void {
    if (!place) return;
    playing ??= parts.flatMap(({ element, effects }) =>
      effects
        .filter(plays)
        .map((effect): [Animation, Effect] => [animate(element, effect, place!.direction), effect]),
    );
    for (const [animation, effect] of playing) {
      // Just before the range too, where a step at its start has not been taken.
      const time = clamp(sharePlayed(effect, timeline!, place), -1e-6, 1) * DURATION;
      if (!effect.loop && (animation.currentTime !== time || animation.pending))
        animation.currentTime = time;
    }
  }

  function restart(): void {
    cancel();
    draw();
  }

  // All players note how things are drawn before any of them takes over.
  const easings = hasJustLoaded ? parts.map(({ element }) => easeFromHere(element, 250)) : [];
  schedule({
    write() {
      if (isOver) return;
      for (const { element } of parts) element.toggleAttribute('data-scripted', true);
      schedule({ read: () => easings.forEach((ease) => ease()) });
    },
  });

  return combine(
    watchPlace(root.current!, timeline!, (next) => {
      place = next;
      draw();
    }),
    watchStillness(restart),
    watchQuery('print', restart, view),
    // Firefox prints a copy of the page, in which no query changes.
    listen(view, 'beforeprint', cancel),
    listen(view, 'afterprint', restart),
    () => {
      isOver = true;
      cancel();
      for (const { element } of parts) element.removeAttribute('data-scripted');
    },
  );
}
