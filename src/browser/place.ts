import type { Place, Timeline } from '../core/timeline.js';
import type { Axis } from '../core/vector.js';
import { SIDES, type Scroller } from './scroller.js';

/** Where a subject starts in the window, its size there, and how much it is scaled. */
export type Extent = [start: number, size: number, scale: number];

export type Measure = (subject: HTMLElement, axis: Axis, scroller: Scroller) => Extent;

/** Where an element is drawn. */
export function measureDrawn(element: HTMLElement, axis: Axis): Extent {
  const box = element.getBoundingClientRect();
  const size = axis === 'x' ? box.width : box.height;
  const laidOut = element[`offset${SIDES[axis].size}`];
  return [box[axis], size, Math.abs(size - laidOut) > 1 ? size / laidOut : 1];
}

/** Where a `<Parallax>` would be drawn with no motion, its own or that of one around it. */
export function measureLaidOut(element: HTMLElement, axis: Axis, scroller: Scroller): Extent {
  const { start, size } = SIDES[axis];
  const { body, documentElement } = element.ownerDocument;
  let parent = element.offsetParent as HTMLElement | null;
  // Offsets in a body that is not positioned count from the document.
  if (parent === body && getComputedStyle(body).position === 'static') parent = documentElement;
  let offset = element[`offset${start}`];
  if (parent) {
    const isMoved = parent.matches('.rps-parallax');
    offset += parent[`client${start}`];
    offset += isMoved ? measureLaidOut(parent, axis, scroller)[0] : measureDrawn(parent, axis)[0];
    if (!isMoved && scroller.element && parent.contains(scroller.element)) {
      offset -= scroller.element[`scroll${start}`];
    }
  }
  return [offset, element[`offset${size}`], 1];
}

/** Leaves the place as it was while the subject has no size. */
export function readPlace(
  subject: HTMLElement,
  { axis, isWholeScroller }: Timeline,
  scroller: Scroller,
  measure: Measure,
  into: Place,
): void {
  const { start, size } = SIDES[axis];
  const { element, direction } = scroller;
  const port = element ?? subject.ownerDocument.scrollingElement ?? subject;
  // Unlike `innerHeight`, this stays the same while a phone's toolbar comes and goes.
  const view = port[`client${size}`];
  if (isWholeScroller) {
    const offset = direction * port[`scroll${start}`];
    return void Object.assign(into, { offset, size: port[`scroll${size}`] - view, view });
  }
  const [ownStart, ownSize, scale] = measure(subject, axis, scroller);
  if (!ownSize) return;
  const [portStart, , portScale] = element ? measureDrawn(element as HTMLElement, axis) : [0, 0, 1];
  const passed = portStart + (element?.[`client${start}`] ?? 0) * portScale - ownStart;
  into.size = ownSize / scale;
  into.view = (view * portScale) / scale;
  into.offset = direction > 0 ? passed / scale : into.size - into.view - passed / scale;
}
