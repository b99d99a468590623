import type { ScrollPlace } from '../core/scroll.js';
import { listen, stopAll, windowOf, type Stop } from './listen.js';

/** An element's ancestors as they are laid out, through slots and shadow roots, nearest first. */
function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Whether an element has an overflow of its own. The body's can belong to the viewport. */
function isScrollContainer(element: Element): boolean {
  const { body, documentElement } = element.ownerDocument;
  if (element === documentElement) return false;
  if (element === body && getComputedStyle(documentElement).overflow === 'visible') return false;
  return /auto|scroll|hidden/.test(getComputedStyle(element).overflowY);
}

/** `overflow-x: hidden` makes a scroll container too, but one with nothing to scroll. */
function reallyScrolls(element: Element): boolean {
  const hasRange = element.scrollHeight > element.clientHeight + 1;
  return hasRange && (element.scrollTop > 0 || getComputedStyle(element).overflowY !== 'hidden');
}

function leavesItsLayoutPlace(element: Element): boolean {
  const { position, transform, translate, scale } = getComputedStyle(element);
  return (
    // An outer scene's layer has no transform while it is at rest.
    element.matches('.rps-layer') ||
    /sticky|fixed/.test(position) ||
    !/^(none|matrix\(1, 0, 0, 1, 0, 0\))nonenone$/.test(transform + translate + scale)
  );
}

export interface Scroller {
  /** The nearest ancestor that really scrolls; undefined for the page. */
  element?: Element;
  /** A CSS view timeline on the scene exists and is bound to this scroller. */
  hasTimeline: boolean;
  /** The scene is sticky, fixed or transformed within the scroller, which the timeline misses. */
  displaced: boolean;
}

export function findScroller(scene: Element): Scroller {
  let hasTimeline = 'ViewTimeline' in windowOf(scene);
  let displaced = leavesItsLayoutPlace(scene);
  for (const element of ancestorsOf(scene)) {
    if (isScrollContainer(element)) {
      if (reallyScrolls(element)) return { element, hasTimeline, displaced };
      hasTimeline = false;
    }
    displaced ||= leavesItsLayoutPlace(element);
  }
  return { hasTimeline, displaced };
}

export function readScrollPlace(
  scene: HTMLElement,
  { element }: Scroller,
  into: ScrollPlace,
): void {
  const { top, height } = scene.getBoundingClientRect();
  if (!height) return;
  const scaleOf = (target: Element, drawn: number): number => {
    const laidOut = (target as HTMLElement).offsetHeight;
    return Math.abs(drawn - laidOut) > 1 ? drawn / laidOut : 1;
  };
  // Unlike `innerHeight`, this stays the same while a phone's toolbar comes and goes.
  let viewHeight = (element ?? scene.ownerDocument.scrollingElement ?? scene).clientHeight;
  let viewTop = 0;
  if (element) {
    const view = element.getBoundingClientRect();
    const viewScale = scaleOf(element, view.height);
    viewTop = view.top + element.clientTop * viewScale;
    viewHeight *= viewScale;
  }
  const scale = scaleOf(scene, height);
  into.top = (top - viewTop) / scale;
  into.height = height / scale;
  into.viewHeight = viewHeight / scale;
}

/**
 * Calls `onScroll` with the ancestor that scrolled, the page aside, and `onLayout` when the scene
 * may have moved without a scroll, as when content above it loads.
 */
export function watchScroll(
  scene: Element,
  onScroll: (element: Element) => void,
  onLayout: () => void,
): Stop {
  const view = windowOf(scene);
  const ancestors = ancestorsOf(scene);
  const observer = new view.ResizeObserver(onLayout);
  const arrivals = new view.MutationObserver(onLayout);
  // An ancestor of fixed height does not grow with its content, so its children are watched too.
  for (const ancestor of ancestors) {
    for (const element of [ancestor, ...ancestor.children]) observer.observe(element);
    arrivals.observe(ancestor, { childList: true });
  }
  return stopAll(
    // Any of them may come to scroll, as a dialog does when it opens.
    ...ancestors.map((element) => listen(element, 'scroll', () => onScroll(element))),
    listen(view, 'resize', onLayout),
    () => observer.disconnect(),
    () => arrivals.disconnect(),
  );
}
