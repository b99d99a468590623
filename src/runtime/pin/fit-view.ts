import type { Axis } from '../../model/vector.js';
import { lineOf } from '../scroll/ancestors.js';
import { findHost, SIDES } from '../scroll/host.js';
import type { Subject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';
import { inNextFrame } from '../window/next-frame.js';
import { watchSize } from '../window/observer-pool.js';
import type { Watched } from '../window/store.js';

const markFitted = /* @__PURE__ */ createMark(
  'data-rps-fitted',
  '[data-rps-fitted]>.rps-scene{--rps-length:var(--rps-fitted)}' +
    // In the layer of the defaults, so that a site's class still wins.
    '@layer base{.rps-pin[data-rps-fitted=y]>.rps-scene{height:var(--rps-fitted)}.rps-pin[data-rps-fitted=x]>.rps-scene{width:var(--rps-fitted)}}',
);

const WINDOW = { x: '100vw', y: '100svh' };

/** A pinned scene is as large as the window by default. In a smaller scroller, it is as large as that. */
export function fitView(pin: HTMLElement, store: Watched<Subject>): Cleanup {
  let scroller: Element | undefined;
  function fit(): void {
    const axis = pin.dataset.axis as Axis;
    // It may scroll no longer only because the scene now fits it.
    scroller = findHost(pin, axis).scroller ?? scroller;
    const { start, size } = SIDES[axis];
    const isGiven = axis === 'y' && store.get().props.height !== undefined;
    if (!scroller?.[`client${size}`] || isGiven) return markFitted(pin);
    // A box sticks inside its scroller's padding.
    const length = `${scroller[`client${size}`]}px - ${getComputedStyle(scroller)[`padding${start}`]}`;
    pin.style.setProperty('--rps-fitted', `min(${WINDOW[axis]},${length})`);
    markFitted(pin, axis);
  }
  const [fitSoon, cancel] = inNextFrame(pin, fit);
  return combine(...lineOf(pin).map((each) => watchSize(each, fitSoon)), cancel);
}
