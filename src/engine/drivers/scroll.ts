import { listen, stopAll, windowOf, type Stop } from '../../browser/listen.js';
import { findScroller, readScrollPlace, watchScroll } from '../../browser/scroll.js';
import { innerDepth } from '../../core/placement.js';
import { scrollDistance } from '../../core/scroll.js';
import type { Stage } from '../stage.js';

export interface ScrollOptions {
  /** The renderer leaves scroll depth to a view timeline where one works. */
  usesTimeline: boolean;
  /** The scene was already on the screen, as server HTML. */
  wasPainted: boolean;
}

/** Chooses who draws scroll depth, and keeps the world's scroll place fresh while script needs it. */
export function followScroll(stage: Stage, scene: HTMLElement, options: ScrollOptions): Stop {
  const { world } = stage;
  let scroller = findScroller(scene);
  let stopPage: Stop | undefined;
  let lateCheck = 0;
  const view = windowOf(scene);

  const scriptDraws = (): boolean =>
    stage.scriptsScroll || world.bodies.some((body) => innerDepth(body, world));

  /** Even a listener that does nothing costs every scrolled frame, once for each scene. */
  function listenToPage(isNeeded: boolean): void {
    if (isNeeded === !!stopPage) return;
    stopPage?.();
    stopPage = isNeeded ? listen(view, 'scroll', () => onScroll()) : undefined;
  }

  function measure(): void {
    scroller = findScroller(scene);
    stage.scriptsScroll = !options.usesTimeline || !scroller.hasTimeline || scroller.displaced;
    readScrollPlace(scene, scroller, world.scroll);
    listenToPage(!!scroller.element || scriptDraws() || stage.frameCallbacks.size > 0);
  }

  function drawIfSeen(): void {
    const { top, height, viewHeight } = world.scroll;
    // Visibility is reported a frame late, which after a jump would be a frame drawn wrong.
    if (world.visible || (top < viewHeight && top > -height)) stage.push();
  }

  function onLayout(): void {
    const { scriptsScroll } = stage;
    const { top, viewHeight } = world.scroll;
    measure();
    const resized = viewHeight !== world.scroll.viewHeight;
    // The room for `"cover"` follows the view's height, which in the DOM is left to CSS.
    if (resized && !options.usesTimeline) stage.remeasure();
    else if (scriptsScroll !== stage.scriptsScroll) stage.change();
    else if ((resized || top !== world.scroll.top) && scriptDraws()) drawIfSeen();
  }

  function onScroll(element?: Element): void {
    if (element !== scroller.element) return onLayout();
    // What displaces the scene may follow the scroll too, as an outer scene's layer does, and later.
    if (scroller.displaced) {
      view.cancelAnimationFrame(lateCheck);
      lateCheck = view.requestAnimationFrame(onLayout);
    }
    const draws = scriptDraws();
    if (draws || (world.visible && stage.frameCallbacks.size))
      readScrollPlace(scene, scroller, world.scroll);
    if (draws && !stage.isLooping()) drawIfSeen();
  }

  measure();
  const startsOff = !scroller.hasTimeline && scrollDistance(world.rules.scroll, world.scroll);
  if (options.wasPainted && startsOff) world.scrollWeight.value = 0;
  return stopAll(stage.addPainter({ measure }), watchScroll(scene, onScroll, onLayout), () => {
    listenToPage(false);
    view.cancelAnimationFrame(lateCheck);
  });
}
