/** Firefox takes no minimum height from content. So there a scene's `height` becomes its minimum while its content is taller. */
import { watchLayout } from '../scroll/watch-layout.js';
import type { Subject } from '../subject.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';
import { inNextFrame } from '../window/frames.js';

const markGrown = /* @__PURE__ */ createMark(
  'data-rps-grown',
  '[data-rps-grown]{height:auto!important;min-height:var(--rps-given)!important}',
);

/** Pixels that the gap under an inline image may have. */
const UNDER_IMAGE = 8;

/** A child that is sized by the scene, as a photo that fills it is, needs no more room. */
function overflows(scene: HTMLElement): boolean {
  const content = ([...scene.childNodes] as HTMLElement[]).filter(
    (child) => !child.matches?.('.rps-clip,style'),
  );
  const isTaller = scene.scrollHeight > scene.clientHeight + UNDER_IMAGE;
  return content.some((child) => isTaller || child.offsetTop < 0);
}

export function start({ root }: Subject): Cleanup {
  const scene = root.current!;
  // It is never shrunk to be measured, as Firefox's scroll anchoring would then move the page.
  function fit(): void {
    const { style } = scene;
    // A minimum of the site's own stands, as it does in other browsers.
    if (style.minHeight !== 'fit-content' || style.height === 'auto') return markGrown(scene);
    if (!scene.hasAttribute('data-rps-grown') && !overflows(scene)) return;
    style.setProperty('--rps-given', style.height);
    markGrown(scene, 'on');
    const { height, minHeight } = getComputedStyle(scene);
    if (parseFloat(height) - parseFloat(minHeight) < 0.5) markGrown(scene);
  }
  const [fitSoon, cancel] = inNextFrame(scene, fit);
  fit();
  return combine(
    watchLayout(scene, fitSoon),
    listen(windowOf(scene), 'resize', fitSoon),
    cancel,
    () => markGrown(scene),
  );
}
