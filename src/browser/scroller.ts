import type { Axis } from '../core/vector.js';
import { listen, share, stopAll, windowOf } from './listen.js';

/** The DOM's names for each axis, so that x and y share their code. */
export const SIDES = {
  x: { start: 'Left', size: 'Width' },
  y: { start: 'Top', size: 'Height' },
} as const;

/** An element's ancestors as they are laid out, through slots and shadow roots, nearest first. */
export function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export interface Scroller {
  /** The nearest ancestor that really scrolls; undefined for the page. */
  element?: Element;
  /** The nearer ones that do not, such as a wrapper with `overflow-x: hidden`. They freeze a timeline. */
  frozen: Element[];
  /** The subject is sticky, fixed or transformed within the scroller, which a timeline misses. */
  isDisplaced: boolean;
  /** −1 where the scroll runs from right to left. */
  direction: number;
}

/** Finds what scrolls a subject. Elements that match `allowsFor` do not count as displacing it. */
export function findScroller(subject: Element, axis: Axis, allowsFor?: string): Scroller {
  const { body, documentElement } = subject.ownerDocument;
  const { start, size } = SIDES[axis];
  const frozen: Element[] = [];
  let isDisplaced = false;
  const element = [subject, ...ancestorsOf(subject)].find((each) => {
    const { overflowX, overflowY, position, transform, translate, scale } = getComputedStyle(each);
    const [overflow, across] = axis === 'x' ? [overflowX, overflowY] : [overflowY, overflowX];
    // The body's overflow belongs to the viewport, unless the root has one of its own.
    const isPage =
      each === documentElement ||
      (each === body && getComputedStyle(documentElement).overflow === 'visible');
    if (each !== subject && !isPage && /auto|scroll|hidden/.test(overflow)) {
      // What moves can overflow a wrapper by a little, which does not make that the reader's view.
      const slack = across === 'hidden' ? each[`client${size}`] / 4 : 1;
      const hasRange = each[`scroll${size}`] > each[`client${size}`] + slack;
      if (hasRange && (each[`scroll${start}`] || overflow !== 'hidden')) return true;
      frozen.push(each);
    }
    isDisplaced ||=
      !(allowsFor && each.matches(allowsFor)) &&
      // What this library moves has no transform while it is at rest.
      (each.matches('.rps-layer,.rps-parallax') ||
        /sticky|fixed/.test(position) ||
        !/^(none|matrix\(1, 0, 0, 1, 0, 0\))nonenone$/.test(transform + translate + scale));
  });
  const isRightToLeft = axis === 'x' && getComputedStyle(element ?? body).direction === 'rtl';
  return { element, frozen, isDisplaced, direction: isRightToLeft ? -1 : 1 };
}

/** Pixels of scroll that count as going far. */
export const FAR_SCROLL = 300;

/**
 * Calls back when an element scrolls, or the page if it is given the window, and tells whether it
 * has gone far since it last told so.
 */
export const watchScroll = /* @__PURE__ */ share<Element | Window, boolean>((target, notify) => {
  let last = Infinity;
  return listen(target, 'scroll', () => {
    const { scrollLeft, scrollTop } =
      'document' in target ? target.document.scrollingElement! : target;
    const isFar = Math.abs(scrollLeft + scrollTop - last) > FAR_SCROLL;
    if (isFar) last = scrollLeft + scrollTop;
    notify(isFar);
  });
});

/** Calls back when an ancestor's style changes, as it does in each frame under some smooth scrollers. */
export const watchStyle = /* @__PURE__ */ share<Element>((element, notify) => {
  const observer = new MutationObserver(() => notify());
  observer.observe(element, { attributeFilter: ['style', 'class', 'open'] });
  return stopAll(
    () => observer.disconnect(),
    !element.parentElement && listen(windowOf(element), 'resize', () => notify()),
  );
});

/** Calls back when what is in an ancestor may have moved, as when content above it loads. */
export const watchLayout = /* @__PURE__ */ share<Element>((element, notify) => {
  const sizes = new (windowOf(element).ResizeObserver)(() => notify());
  // An ancestor of fixed height does not grow with its content, so its children are watched too.
  function observe(): void {
    sizes.disconnect();
    for (const each of [element, ...element.children]) sizes.observe(each);
  }
  const arrivals = new MutationObserver(observe);
  arrivals.observe(element, { childList: true });
  observe();
  return () => [sizes, arrivals].forEach((observer) => observer.disconnect());
});
