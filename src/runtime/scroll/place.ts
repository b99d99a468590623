import type { Place } from '../../model/progress.js';
import type { Timeline } from '../../model/timeline.js';
import type { Axis } from '../../model/vector.js';
import { lineOf } from './ancestors.js';
import { isRightToLeft, SIDES } from './host.js';

/** Where a subject starts in the window, its size there, and how much it is scaled. */
type Extent = [start: number, size: number, scale: number];

function measureDrawn(element: Element, axis: Axis): Extent {
  const box = element.getBoundingClientRect();
  const size = axis === 'x' ? box.width : box.height;
  const laidOut = (element as HTMLElement)[`offset${SIDES[axis].size}`];
  return [box[axis], size, Math.abs(size - laidOut) > 1 ? size / laidOut : 1];
}

/** Where a `<Parallax>` would be drawn with no motion, its own or that of one around it. */
function measureLaidOut(element: HTMLElement, axis: Axis, scroller?: Element): Extent {
  const { start, size } = SIDES[axis];
  const { body, documentElement } = element.ownerDocument;
  let parent = element.offsetParent as HTMLElement | null;
  // Offsets in a body that is not positioned count from the document.
  if (parent === body && getComputedStyle(body).position === 'static') parent = documentElement;
  if (!parent) return [element[`offset${start}`], element[`offset${size}`], 1];

  const isMoved = parent.matches('.rps-parallax');
  const [origin, , scale] = isMoved
    ? measureLaidOut(parent, axis, scroller)
    : measureDrawn(parent, axis);
  const scrolled = !isMoved && parent.contains(scroller ?? null) ? scroller![`scroll${start}`] : 0;
  const offset = element[`offset${start}`] + parent[`client${start}`] - scrolled;
  return [origin + offset * scale, element[`offset${size}`] * scale, scale];
}

/** The box that sticks while a scene is pinned. In the DOM it is the scene. A canvas sticks where the app makes it. */
export function stickyAround(root: HTMLElement): Element | undefined {
  return lineOf(root).find(
    (each) => each.matches('.rps-pin>*') || getComputedStyle(each).position === 'sticky',
  );
}

/** The stretch of its parent over which a box sticks. */
function measureSticking(sticky: Element, axis: Axis, direction: number): Extent {
  const parent = sticky.parentElement!;
  const [start, size, scale] = measureDrawn(parent, axis);
  // In the still state a pinned scene is as long as its wrapper, whose spacer still has the distance.
  const spacer = parseFloat(getComputedStyle(parent, '::after')[axis === 'x' ? 'width' : 'height']);
  const distance = parent.matches('.rps-pin')
    ? spacer * scale
    : size - measureDrawn(sticky, axis)[1];
  const inset = axis === 'y' ? parseFloat(getComputedStyle(sticky).top) || 0 : 0;
  return [start - inset * scale + (direction < 0 ? size - distance : 0), distance, scale];
}

/** Where a scene or an element is now. Undefined while it has no size. */
export function readPlace(
  root: HTMLElement,
  { axis, name, length }: Timeline,
  scroller?: Element,
): Place | undefined {
  const { start, size } = SIDES[axis];
  const { scrollingElement, body } = root.ownerDocument;
  const port = scroller ?? scrollingElement ?? root;
  const direction = axis === 'x' && isRightToLeft(scroller ?? body) ? -1 : 1;
  // Unlike `innerHeight`, this stays the same while a phone's toolbar comes and goes.
  const client = port[`client${size}`];
  if (!name) {
    const offset = direction * port[`scroll${start}`];
    return { offset, size: port[`scroll${size}`] - client, view: client, direction };
  }

  const sticky = length && stickyAround(root);
  const [ownStart, ownSize, scale] = sticky
    ? measureSticking(sticky, axis, direction)
    : (root.matches('.rps-parallax') ? measureLaidOut : measureDrawn)(root, axis, scroller);
  if (!ownSize) return undefined;
  const [portStart, , portScale] = scroller ? measureDrawn(scroller, axis) : [0, 0, 1];
  const passed = (portStart + (scroller?.[`client${start}`] ?? 0) * portScale - ownStart) / scale;
  const view = (client * portScale) / scale;
  const offset = direction > 0 ? passed : ownSize / scale - view - passed;
  return { offset, size: ownSize / scale, view, direction };
}
