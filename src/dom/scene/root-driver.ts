import { stopAll } from '../../browser/listen.js';
import { findScroller } from '../../browser/scroller.js';
import { hasLoop } from '../../core/body.js';
import { isMoving, someBody } from '../../core/world.js';
import { checkScenePlace } from '../../dev/page-checks.js';
import type { Driver } from '../../engine/stage.js';

/** Keeps the attributes that the style sheet reads up to date, with no render. */
export const rootDriver: Driver = (stage) => {
  const { world, isNear } = stage;
  const scene = stage.element!;
  const pin = scene.parentElement?.closest<HTMLElement>('.rps-pin');
  const isPinned = pin === scene.parentElement;
  let stickyTop = '';

  function measure(): void {
    const { timeline } = world.rules;
    if (isPinned && timeline?.axis === 'y') stickyTop = getComputedStyle(scene).top;
    if (process.env.NODE_ENV !== 'production') {
      checkScenePlace(scene, timeline?.mode, findScroller(scene, timeline?.axis ?? 'y').frozen);
    }
  }

  function draw(): void {
    const isStill = !isMoving(world) && someBody(world, hasLoop);
    if (isStill !== scene.hasAttribute('data-still')) scene.toggleAttribute('data-still', isStill);
    // A class may have set `top`, to stick under a header.
    if (stickyTop) pin!.style.setProperty('view-timeline-inset', `${stickyTop} 0px`);
    stickyTop = '';
  }

  return stopAll(
    stage.addPainter({ measure, draw }),
    isNear.subscribe(() => {
      // Once it has been near, its backgrounds have loaded.
      if (scene.dataset.lazy !== 'loaded') scene.dataset.lazy = isNear.get() ? 'loaded' : 'far';
    }),
  );
};
