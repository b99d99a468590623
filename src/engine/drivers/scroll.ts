import { stopAll } from '../../browser/listen.js';
import { measureDrawn, type Measure } from '../../browser/place.js';
import { innerDepth } from '../../core/placement.js';
import { progressOf, type Timeline } from '../../core/timeline.js';
import { someBody } from '../../core/world.js';
import { followScroll } from '../follow-scroll.js';
import type { Driver } from '../stage.js';

export interface ScrollOptions {
  timeline: Timeline;
  isHeld: boolean;
  wasPainted: boolean;
  onProgress?: (progress: number) => void;
}

/** The stretch over which a sticky child sticks, from where it starts to. */
function measureSticking(scene: HTMLElement): Measure {
  return (wrapper, axis, { direction }) => {
    const [start, size, scale] = measureDrawn(wrapper, axis);
    const own = measureDrawn(scene, axis)[1];
    const inset = axis === 'y' ? parseFloat(getComputedStyle(scene).top) || 0 : 0;
    return [start - inset * scale + (direction < 0 ? own : 0), size - own, scale];
  };
}

/** Follows the scroll for a scene, and has its painters play their tracks where CSS cannot. */
export function scrollDriver({ timeline, onProgress, ...options }: ScrollOptions): Driver {
  return (stage) => {
    const { world, painters, handsOver } = stage;
    const { playhead } = world;
    const scene = stage.element!;
    // In the DOM a pinned scene has a wrapper of its own. A canvas sticks where the app makes it.
    const sticky = timeline.length ? stickyAround(scene) : undefined;
    const movesBodies = (): boolean =>
      !handsOver || someBody(world, (body) => innerDepth(body, world));
    let { view } = playhead;
    let wasVisible = world.visible;

    const follower = followScroll({
      ...options,
      subject: sticky?.parentElement ?? scene,
      measure: sticky ? measureSticking(sticky) : measureDrawn,
      timeline,
      playhead,
      needsPlace: () =>
        !!onProgress ||
        movesBodies() ||
        (world.visible && stage.frameCallbacks.size > 0) ||
        [...painters].some((painter) => painter.needsPlace?.()),
      draw() {
        for (const painter of painters) painter.seek?.(playhead);
        onProgress?.(progressOf(timeline, playhead));
        // The room for the scroll follows the view's size, which in the DOM is left to CSS.
        if (!handsOver && view !== playhead.view) stage.remeasure();
        view = playhead.view;
        // Visibility is reported a frame late, which after a jump would be a frame drawn wrong.
        const isInView = playhead.offset > -view && playhead.offset < playhead.size;
        if ((world.visible || isInView) && movesBodies()) stage.change();
      },
    });

    function measure(): void {
      // Out of sight an ancestor may have begun an animation, which no observer reports.
      if (world.visible && !wasVisible) follower.refresh();
      else follower.update();
      wasVisible = world.visible;
    }
    const stopIfHidden = (): void => void (wasVisible && !world.visible && measure());
    return stopAll(stage.addPainter({ measure, draw: stopIfHidden }), follower.stop);
  };
}

function stickyAround(element: HTMLElement | null): HTMLElement | undefined {
  if (!element) return undefined;
  const isSticky =
    element.parentElement?.matches('.rps-pin') || getComputedStyle(element).position === 'sticky';
  return isSticky ? element : stickyAround(element.parentElement);
}
