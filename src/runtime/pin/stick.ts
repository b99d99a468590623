/** A sticky box sticks to the nearest scroll container, even one that never scrolls. This makes a scene stick all the same. */
import { type Axis, crossAxis, perAxis } from '../../model/vector.js';
import { type Cleanup, combine } from '../window/listen.js';
import { share } from '../window/subscriptions.js';
import { whileTrue } from '../window/while-true.js';
import { SIDES, findHost } from '../scroll/host.js';
import { createMark } from '../window/marks.js';
import { watchStyle, lineOf, parentOf, watchStyles } from '../scroll/ancestors.js';
import { watchSize } from '../window/observer-pool.js';
import type { Timeline } from '../../model/timeline.js';
import { watchPlace } from '../scroll/watch-place.js';
import { clamp } from '../../model/values.js';
import { createStore } from '../window/store.js';
import { schedule } from '../window/scheduler.js';

const markUnscrolled = /* @__PURE__ */ createMark(
  'data-rps-unscrolled',
  // Important in a layer, which wins over a scroll lock's important rule.
  '@layer rps{[data-rps-unscrolled]{overflow:clip!important}}' +
    // What a scroll container had besides: it could shrink, and a block held its floats and margins.
    ':where([data-rps-unscrolled]){min-width:0}:where([data-rps-unscrolled=block]){align-content:start}',
);

/** The share by which what moves may overflow a wrapper that does not scroll. */
const SLACK = 0.1;

/** Turns the overflow of an ancestor that does not scroll into `clip`, which looks the same and is no scroll container. */
function unscroll(element: Element, axis: Axis): Cleanup {
  const { body, documentElement } = element.ownerDocument;
  function check(): void {
    const style = getComputedStyle(element);
    const excess = (each: Axis): number =>
      element[`scroll${SIDES[each].size}`] / element[`client${SIDES[each].size}`] - 1;
    const scrollsAcross =
      /auto|scroll/.test(axis === 'x' ? style.overflowY : style.overflowX) &&
      excess(crossAxis(axis)) > 0;
    // The body's overflow belongs to the viewport, unless the root has one of its own.
    const isPage = element === body && getComputedStyle(documentElement).overflow === 'visible';
    const captures =
      element.hasAttribute('data-rps-unscrolled') || /auto|scroll|hidden/.test(style.overflow);
    markUnscrolled(
      element,
      captures && !isPage && !scrollsAcross && excess(axis) < SLACK && style.display,
    );
  }
  check();
  return combine(watchStyle(element, check), watchSize(element, check), () =>
    markUnscrolled(element),
  );
}

const unscrollOnce = /* @__PURE__ */ perAxis((axis) =>
  share<Element>((element) => unscroll(element, axis)),
);

/** Where the page is scrolled by a transform, as some smooth-scrolling libraries do, script holds the scene. */
function holdByScript(scene: HTMLElement, timeline: Timeline): Cleanup {
  return combine(
    watchPlace(scene, timeline, (place) => {
      const { offset = 0, size = 0, direction = 1 } = place ?? {};
      const by =
        getComputedStyle(scene).position === 'sticky' ? clamp(offset, 0, size) * direction : 0;
      scene.style.translate = `${timeline.axis === 'y' ? '0 ' : ''}${by}px`;
    }),
    () => (scene.style.translate = ''),
  );
}

/** Clears the way from a box to the view that really scrolls, so that it, or a box in it, can stick. */
export function letStick(box: Element, axis: Axis): Cleanup {
  const ancestors = lineOf(parentOf(box)).slice(0, -1);
  const scrollerAt = ancestors.indexOf(findHost(box, axis).scroller!);
  return combine(
    ...ancestors
      .slice(0, scrollerAt < 0 ? undefined : scrollerAt)
      .map((each) => unscrollOnce[axis](each, () => {})),
  );
}

export function keepSticking(scene: HTMLElement, timeline: Timeline): Cleanup {
  const { axis } = timeline;
  const pin = scene.parentElement!;
  const cannotStick = createStore(false);
  const job = {
    read() {
      const { frozen, fixed } = findHost(pin, axis);
      cannotStick.set(!!(frozen ?? fixed));
    },
  };
  schedule(job);
  return combine(
    letStick(pin, axis),
    watchStyles(pin, () => schedule(job)),
    whileTrue(cannotStick, () => holdByScript(scene, timeline)),
  );
}
