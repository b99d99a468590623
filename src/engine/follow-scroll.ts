import { stopAll, windowOf, type Stop } from '../browser/listen.js';
import { readPlace, type Measure } from '../browser/place.js';
import {
  ancestorsOf,
  findScroller,
  watchLayout,
  watchScroll,
  watchStyle,
  type Scroller,
} from '../browser/scroller.js';
import { advancePlayhead, type Playhead } from '../core/playhead.js';
import { progressOf, type Timeline } from '../core/timeline.js';
import { schedule, type Job } from './scheduler.js';

/** A scene or an element, as far as its scroll goes. */
export interface ScrollClient {
  subject: HTMLElement;
  timeline: Timeline;
  playhead: Playhead;
  measure: Measure;
  /** A selector for the elements whose own motion `measure` leaves out. */
  allowsFor?: string;
  /** The page's pause switch holds the motion. */
  isHeld: boolean;
  /** It has been on the screen as server HTML, and has not been drawn by script yet. */
  wasPainted: boolean;
  /** Whether script needs each new place even while CSS plays the tracks. */
  needsPlace: () => boolean;
  draw: () => void;
  /** It also wants the place after each half of a view that is scrolled. */
  needsRoughPlace?: boolean;
}

export interface ScrollFollower {
  /** Reads the place again. */
  update: () => void;
  /** Looks for the scroller again too. */
  refresh: () => void;
  stop: Stop;
}

/** Whether CSS has a timeline here that follows the real scroller. */
function hasTimeline({ subject, timeline }: ScrollClient, scroller: Scroller): boolean {
  // Chromium's timelines measure from the left, in a scroller that starts on the right too.
  const isRightToLeft =
    scroller.direction < 0 ||
    (timeline.axis === 'x' && getComputedStyle(subject).direction === 'rtl');
  const wrongScroller = timeline.isWholeScroller ? scroller.element : scroller.frozen[0];
  return 'ViewTimeline' in windowOf(subject) && !isRightToLeft && !wrongScroller;
}

/** Chooses who plays a subject's tracks, and keeps its playhead fresh while script needs it. */
export function followScroll(client: ScrollClient): ScrollFollower {
  const { subject, timeline, playhead, isHeld } = client;
  const view = windowOf(subject);
  const ancestors = ancestorsOf(subject);
  let scroller: Scroller;
  let isStale = true;
  let isStopped = false;
  let hasMoved = false;
  let needsEveryPlace = false;
  let nextFrame = 0;
  let stopPlace: Stop | undefined;

  const update = (): void => schedule(job);
  function refresh(): void {
    isStale = true;
    update();
  }

  const job: Job = {
    read() {
      if (isStopped) return;
      if (isStale) scroller = findScroller(subject, timeline.axis, client.allowsFor);
      isStale = false;
      const { offset } = playhead;
      readPlace(subject, timeline, scroller, client.measure, playhead);
      hasMoved = offset !== playhead.offset;

      const isOnTimeline = hasTimeline(client, scroller);
      // The server's picture slides into place. Beyond the view it can jump.
      const isUnderWay = progressOf(timeline, playhead) > 0 && playhead.offset < playhead.size;
      if (client.wasPainted && isUnderWay && !isOnTimeline && !isHeld) {
        Object.assign(playhead, { weight: 0, heldAt: 'start' });
      }
      client.wasPainted = false;
      advancePlayhead(playhead, isHeld, view.performance.now());
      playhead.direction = scroller.direction;
      playhead.isScripted =
        !isOnTimeline || (scroller.isDisplaced && !timeline.isWholeScroller) || playhead.weight < 1;
    },
    write() {
      if (isStopped) return;
      client.draw();
      // Even a listener that does nothing costs every scrolled frame.
      needsEveryPlace = playhead.isScripted || client.needsPlace();
      if (needsEveryPlace || client.needsRoughPlace) stopPlace ??= watchPlace();
      else stopPlace = void stopPlace?.();
      view.cancelAnimationFrame(nextFrame);
      // What displaces the subject may go on after the scroll, as a transition does.
      const isSettling = (scroller.isDisplaced && hasMoved) || (!isHeld && playhead.weight < 1);
      if (isSettling) nextFrame = view.requestAnimationFrame(update);
    },
  };

  function watchPlace(): Stop {
    const onScroll = (isFar: boolean): void => void ((needsEveryPlace || isFar) && update());
    return stopAll(
      watchScroll(view, onScroll),
      ...ancestors.flatMap((each) => [
        // Any of them may come to scroll.
        watchScroll(each, (isFar) => (each === scroller.element ? onScroll(isFar) : refresh())),
        watchLayout(each, refresh),
      ]),
    );
  }

  // Once it is displaced, a new style is most likely the next frame of that.
  const onStyle = (): void => (scroller?.isDisplaced ? update() : refresh());
  const stopStyles = stopAll(...ancestors.map((each) => watchStyle(each, onStyle)));
  update();
  return {
    update,
    refresh,
    stop() {
      isStopped = true;
      stopStyles();
      stopPlace?.();
    },
  };
}
