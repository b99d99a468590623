/** The script player: paused Web Animations play the same effects as the CSS does, where that cannot. */
import type { Effect } from '../../model/effects.js';
import { sharePlayed, type Place, staggered } from '../../model/progress.js';
import { PROPERTIES } from '../../model/properties.js';
import { CHAPTER } from '../../model/selectors.js';
import { isConstant, type Track } from '../../model/track.js';
import { clamp } from '../../model/values.js';
import { scriptedParts, holdsContent, type Part } from '../parts.js';
import { leaveNoTrace } from '../animations.js';
import { easeFromHere } from '../still/ease.js';
import type { Subject } from '../subject.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { matches, watchQuery, isStillNow, watchStillness } from '../window/media-query.js';
import { schedule } from '../window/scheduler.js';
import { withinReach } from '../../model/reach.js';
import { watchVisibility } from '../window/visibility.js';
import { shareWithinEdges } from '../../model/lag.js';
import { watchProgress } from '../scroll/watch-progress.js';
import { canTimeCover, watchCover, type TimelinePart } from '../scroll/stacked.js';
import { animate, BY_SCRIPT, DURATION, overTimeline, overTime } from './animate.js';

/** What waited for this file has been seen at rest, so it eases into place. */
let hasJustLoaded = true;
setTimeout(() => (hasJustLoaded = false));

/** Turns the part's CSS animations off, or on again. What plays once is left to CSS. */
function takeOver({ element, effects }: Part, takes: boolean): void {
  if (effects.some(({ once }) => once))
    element.style.setProperty('--rps-unplayed', takes ? 'none' : '');
  else element.toggleAttribute('data-scripted', takes);
}

interface Playing {
  animation: Animation;
  effect: Effect;
  track: Track;
  isEntrance: boolean;
}

export function start(subject: Subject): Cleanup {
  const { root, timeline, scene } = subject;
  const view = windowOf(root.current!);
  const parts = scriptedParts(subject);
  let playing: Playing[] | undefined;
  let place: Place | undefined;
  /** For a stacking card, in place of a place. */
  let cover: TimelinePart | undefined;
  let isOnScreen = true;
  let isOver = false;

  function cancel(): void {
    playing?.forEach(({ animation }) => animation.cancel());
    playing = undefined;
  }

  /** Where cards or chapters follow each other, their fades rest, and so do those of the story's elements. */
  function isLaidOutAnew(): boolean {
    if (timeline?.mode === 'stack') return true;
    const chapter = subject.box?.current?.closest('.rps-clip')!.matches(CHAPTER);
    const isFollower = !scene && timeline?.length;
    return !!(isFollower
      ? root.current?.closest('.rps-scene')?.querySelector('.rps-chapter')
      : chapter);
  }

  function plays(effect: Effect): boolean {
    if (isConstant(effect) || effect.once || matches('print', view)) return false;
    if (!place && !cover && !effect.loop) return false;
    return (
      !isStillNow(subject.still) ||
      (!!PROPERTIES[effect.property].isFade && !effect.loop && !isLaidOutAnew())
    );
  }

  function playScrolled({ animation, effect, track, isEntrance }: Playing): void {
    const fitted = withinReach(track, timeline!, place!, holdsContent(subject));
    const hasEdges = track.anchor && timeline!.smooth && !subject.parts.parallax;
    const share = (hasEdges ? shareWithinEdges : sharePlayed)(
      fitted as Track<number>,
      timeline!,
      place!,
    );
    // Just before the range too, where a step at its start has not been taken.
    const time = clamp(share, -1e-6, 1) * DURATION;
    // While an element has an animation it is a stacking context and a containing block, even at rest.
    if ((isEntrance && share > 1 - 1e-5) || (effect.restsBefore && place!.offset < -place!.view))
      animation.cancel();
    else if (animation.currentTime !== time || animation.pending) animation.currentTime = time;
  }

  function playLoop({ animation, effect: { property } }: Playing): void {
    const isPaused = scene?.get().paused;
    // A pause must not leave content faded out.
    if (isPaused && subject.isReadable && PROPERTIES[property].isFade) animation.cancel();
    else if (isPaused || !isOnScreen) animation.pause();
    else animation.play();
  }

  function draw(): void {
    playing ??= parts.flatMap(({ element, effects, order }) => {
      const isEntrance = !!subject.parts.parallax && leaveNoTrace(effects);
      return effects.filter(plays).map((effect) => {
        const track = staggered(effect.track, order);
        const scrolled = cover?.timeline ? overTimeline(cover, track, isEntrance) : BY_SCRIPT;
        const timing = effect.loop! > 0 ? overTime(effect, order?.[0]) : scrolled;
        const animation = animate(element, effect, timing, place?.direction);
        return { animation, effect, isEntrance, track };
      });
    });
    for (const each of playing) {
      if (each.effect.loop) playLoop(each);
      else if (place) playScrolled(each);
    }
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

  function coverBy(next?: TimelinePart): void {
    cover = next;
    place = undefined;
    restart();
  }
  const isOnTimeline = timeline?.mode === 'stack' && !timeline.smooth && canTimeCover();
  const loops = parts.some(({ effects }) => effects.some(({ loop }) => loop));

  // All players note how things are drawn before any of them takes over.
  const easings = hasJustLoaded ? parts.map(({ element }) => easeFromHere(element, 250)) : [];
  schedule({
    write() {
      if (isOver) return;
      for (const part of parts) takeOver(part, true);
      // With no timelines, a row could be scrolled by hand until now.
      if (scene) root.current?.toggleAttribute('data-played', true);
      schedule({ read: () => easings.forEach((ease) => ease()) });
    },
  });

  return combine(
    isOnTimeline
      ? watchCover(root.current!, coverBy, moveTo)
      : timeline && watchProgress(root.current!, timeline, moveTo),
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
      for (const part of parts) takeOver(part, false);
    },
  );
}
