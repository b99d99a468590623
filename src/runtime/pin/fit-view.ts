import type { Axis } from '../../model/vector.js';
import { lineOf, parentOf, watchStyles } from '../scroll/ancestors.js';
import { findHost } from '../scroll/host.js';
import { watchLayout } from '../scroll/watch-layout.js';
import type { Subject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';
import { inNextFrame } from '../window/frames.js';
import { watchSize } from '../window/observer-pool.js';
import type { Watched } from '../window/store.js';

const markFitted = /* @__PURE__ */ createMark(
  'data-rps-fitted',
  '[data-rps-fitted]>.rps-scene{--rps-length:var(--rps-fitted)}' +
    // In the layer of the defaults, so that a site's class still wins.
    '@layer base{.rps-pin[data-rps-fitted=y]>.rps-scene{height:var(--rps-fitted)}.rps-pin[data-rps-fitted=x]>.rps-scene{width:var(--rps-fitted)}}',
);

/** A scene that waited for this file has been seen at the window's size. */
let hasJustLoaded = true;
setTimeout(() => (hasJustLoaded = false));

/** What a scroller shows past the line at which a box sticks, and at most what the window does. */
function lengthIn(scroller: Element, axis: Axis): string {
  const { paddingTop, paddingInlineStart } = getComputedStyle(scroller);
  return axis === 'x'
    ? `min(100vw,${scroller.clientWidth}px - ${paddingInlineStart})`
    : `min(100svh,${scroller.clientHeight}px - ${paddingTop} - var(--rps-pin-top))`;
}

/** The height of the text among a scene's plain children, if that spills out. A `<Parallax>` may be meant to roll in. */
function spilledHeight(scene: HTMLElement): number | undefined {
  const { overflowY, paddingBottom } = getComputedStyle(scene);
  const texts = ([...scene.children] as HTMLElement[]).filter(
    (child) =>
      child.offsetHeight &&
      child.textContent.trim() &&
      !child.matches('.rps-clip,.rps-controls,.rps-parallax,:has(.rps-parallax)'),
  );
  const above = Math.min(0, ...texts.map(({ offsetTop }) => offsetTop));
  const height = Math.max(...texts.map((each) => each.offsetTop + each.offsetHeight)) - above;
  const spills = overflowY === 'visible' && height > scene.clientHeight + 1;
  return spills ? height + parseFloat(paddingBottom) : undefined;
}

/** A pinned scene is as large as the window by default. It is as large as a smaller scroller, and grows with text that does not fit. */
export function fitView(pin: HTMLElement, store: Watched<Subject>): Cleanup {
  const scene = pin.firstElementChild as HTMLElement;
  const axisOf = (): Axis => pin.dataset.axis as Axis;
  function resize(length?: string): void {
    if (length) pin.style.setProperty('--rps-fitted', length);
    markFitted(pin, length && axisOf());
  }
  function fit(): void {
    const axis = axisOf();
    if (axis === 'y' && store.get().props.height !== undefined) return resize();
    // So that the page is no shorter while it is measured.
    if (pin.hasAttribute('data-rps-fitted')) pin.style.minHeight = `${pin.offsetHeight}px`;
    // From its usual size, as a scroller may scroll no longer, or be smaller, only because the scene fits it.
    resize();
    const { scroller } = findHost(pin, axis);
    if (scroller) resize(lengthIn(scroller, axis));
    const spilled = axis === 'y' && spilledHeight(scene);
    if (spilled) resize(`${spilled}px`);
    pin.style.minHeight = '';
  }

  // Before the first paint, a scroll is one that a router has restored, and scroll anchoring must not move it.
  const restored = hasJustLoaded ? undefined : findHost(pin, axisOf()).scroller;
  const { scrollTop: top, scrollLeft: left } = restored ?? {};
  fit();
  restored?.scrollTo({ top, left, behavior: 'instant' });

  const [fitSoon, cancel] = inNextFrame(pin, fit);
  return combine(
    ...lineOf(pin).map((each) => watchSize(each, fitSoon)),
    watchLayout(scene, fitSoon),
    watchStyles(parentOf(pin), fitSoon),
    cancel,
  );
}
