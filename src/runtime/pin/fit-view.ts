import type { Axis } from '../../model/vector.js';
import { lineOf, parentOf, watchStyles } from '../scroll/ancestors.js';
import { findHost } from '../scroll/host.js';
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

/** A pinned scene is as large as the window by default. In a smaller scroller, it is as large as that. */
export function fitView(pin: HTMLElement, store: Watched<Subject>): Cleanup {
  const axisOf = (): Axis => pin.dataset.axis as Axis;
  function fit(): void {
    const axis = axisOf();
    // From its full size, as a scroller may scroll no longer, or be smaller, only because the scene fits it.
    markFitted(pin);
    const isGiven = axis === 'y' && store.get().props.height !== undefined;
    const scroller = !isGiven && findHost(pin, axis).scroller;
    if (!scroller) return;
    pin.style.setProperty('--rps-fitted', lengthIn(scroller, axis));
    markFitted(pin, axis);
  }

  // Before the first paint, a scroll is one that a router has restored, and scroll anchoring must not move it.
  const restored = hasJustLoaded ? undefined : findHost(pin, axisOf()).scroller;
  const { scrollTop: top, scrollLeft: left } = restored ?? {};
  fit();
  restored?.scrollTo({ top, left, behavior: 'instant' });

  const [fitSoon, cancel] = inNextFrame(pin, fit);
  return combine(
    ...lineOf(pin).map((each) => watchSize(each, fitSoon)),
    watchStyles(parentOf(pin), fitSoon),
    cancel,
  );
}
