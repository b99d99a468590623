/** The script player: paused Web Animations play the same effects as the CSS does, where that cannot. */
import { keyframesOf, type Effect } from '../../model/effects.js';
import { sharePlayed, type Place } from '../../model/progress.js';
import { PROPERTIES } from '../../model/properties.js';
import { CHAPTER } from '../../model/selectors.js';
import { isConstant } from '../../model/track.js';
import { clamp } from '../../model/values.js';
import { scriptedParts, leaveNoTrace, holdsContent } from '../parts.js';
import { watchPlace } from '../scroll/watch-place.js';
import { easeFromHere } from '../still/ease.js';
import type { Subject } from '../subject.js';
import { knownEasing } from '../window/easing.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { matches, watchQuery, isStillNow, watchStillness } from '../window/media-query.js';
import { schedule } from '../window/scheduler.js';
import { withinReach } from '../../model/reach.js';
import { watchVisibility } from '../window/observers.js';
import { measureFor } from '../scroll/laid-out.js';

/** Long, so that a browser's rounding of time is far below a pixel. */
const DURATION = 1e6;

/** What waited for this file has been seen at rest, so it eases into place. */
let hasJustLoaded = true;
setTimeout(() => (hasJustLoaded = false));

/** A loop plays by itself. Any other animation waits to be given its time. */
function animate(element: Element, effect: Effect, direction: number): Animation {
  const { css, anchor, loop, adds } = effect;
  const easing = knownEasing(effect.easing, element);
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
  const { root, timeline, scene } = subject;
  const view = windowOf(root.current!);
  const parts = scriptedParts(subject);
  const [ownEffects] = parts.map(({ effects }) => effects);
  const isEntrance = !!subject.parts.parallax && leaveNoTrace(ownEffects ?? []);
  let playing: [Animation, Effect][] | undefined;
  let place: Place | undefined;
  let isOnScreen = true;
  let isOver = false;

  function cancel(): void {
    playing?.forEach(([animation]) => animation.cancel());
    playing = undefined;
  }

  function plays(effect: Effect): boolean {
    if (isConstant(effect) || matches('print', view) || !(place || effect.loop)) return false;
    const isChapter = subject.box?.current?.closest('.rps-clip')!.matches(CHAPTER);
    return (
      !isStillNow(subject.still) ||
      (!!PROPERTIES[effect.property].isFade && !effect.loop && !isChapter)
    );
  }

  function playLoop(animation: Animation, { property }: Effect): void {
    const isPaused = scene?.get().paused;
    // A pause must not leave content faded out.
    if (isPaused && subject.isReadable && PROPERTIES[property].isFade) animation.cancel();
    else if (isPaused || !isOnScreen) animation.pause();
    else animation.play();
  }

  function draw(): void {
    playing ??= parts.flatMap(({ element, effects }) =>
      effects
        .filter(plays)
        .map((effect): [Animation, Effect] => [
          animate(element, effect, place?.direction ?? 1),
          effect,
        ]),
    );
    const shares = playing.map(([, { track, loop }]) =>
      loop
        ? 0
        : sharePlayed(
            withinReach(track, timeline!, place!, holdsContent(subject)),
            timeline!,
            place!,
          ),
    );
    // While an element has an animation it is a stacking context and a containing block, even at rest.
    const isFinished = isEntrance && shares.every((share) => share > 1 - 1e-5);
    playing.forEach(([animation, effect], index) => {
      // Just before the range too, where a step at its start has not been taken.
      const time = clamp(shares[index]!, -1e-6, 1) * DURATION;
      if (effect.loop) playLoop(animation, effect);
      else if (isFinished || (effect.restsBefore && place!.offset < -place!.view))
        animation.cancel();
      else if (animation.currentTime !== time || animation.pending) animation.currentTime = time;
    });
  }

  function restart(): void {
    cancel();
    draw();
  }

  /** With no place, as while it has no size, it rests. */
  function moveTo(next?: Place): void {
    if (!next !== !place) cancel();
    place = next;
    draw();
  }
  const loops = parts.some(({ effects }) => effects.some(({ loop }) => loop));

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
    timeline && watchPlace(root.current!, timeline, moveTo, measureFor(root.current!)),
    loops && scene?.subscribe(draw),
    loops &&
      watchVisibility(root.current!, (visible) => {
        isOnScreen = visible;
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
