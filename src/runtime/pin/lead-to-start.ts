import { watchScrollEnd } from '../scroll/scroll-end.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';

/** The variable is not inherited, so that a change restyles none of the art. */
const markUnderWay = /* @__PURE__ */ createMark(
  'data-rps-under-way',
  '@property --rps-way-back{syntax:"*";inherits:false}[data-rps-under-way]{scroll-margin-top:var(--rps-way-back)!important}',
);

/**
 * A browser scrolls to where a sticky box is now, which from below is the end of its story. A scroll
 * margin of the way that it has come leads links and `scrollIntoView` to the start.
 */
export function leadToStart(scene: HTMLElement): Cleanup {
  let known = 0;
  function update(): void {
    const come = Math.round(
      scene.getBoundingClientRect().top - scene.parentElement!.getBoundingClientRect().top,
    );
    if (come === known) return;
    known = come;
    markUnderWay(scene);
    const own = getComputedStyle(scene).scrollMarginTop;
    scene.style.setProperty('--rps-way-back', `calc(${own} + ${come}px)`);
    markUnderWay(scene, come > 0 && 'on');
  }
  update();
  return combine(
    watchScrollEnd(scene.ownerDocument, update),
    // A scroll may still be going on.
    listen(scene.ownerDocument, 'click', update, true),
    () => markUnderWay(scene),
  );
}
