import type { Place } from '../../model/progress.js';
import type { Timeline } from '../../model/timeline.js';
import type { Axis } from '../../model/vector.js';
import { lineOf, placedElement } from './ancestors.js';
import { toSticking } from './cards.js';
import { isRightToLeft, SIDES, type Host } from './host.js';

/** Where a subject starts in the window, its size there, and how much it is scaled. */
type Extent = [start: number, size: number, scale: number];

export type Measure = (element: HTMLElement, axis: Axis, scroller?: Element) => Extent;

export function measureDrawn(element: Element, axis: Axis): Extent {
  const box = element.getBoundingClientRect();
  const size = axis === 'x' ? box.width : box.height;
  const laidOut = (element as HTMLElement)[`offset${SIDES[axis].size}`];
  return [box[axis], size, Math.abs(size - laidOut) > 1 ? size / laidOut : 1];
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
  host: Host,
  measure: Measure = measureDrawn,
): Place | undefined {
  const { scroller } = host;
  const { start, size } = SIDES[axis];
  const { scrollingElement, body } = root.ownerDocument;
  const port = scroller ?? scrollingElement ?? root;
  const direction = axis === 'x' && isRightToLeft(scroller ?? body) ? -1 : 1;
  // Unlike `innerHeight`, this stays the same while a phone's toolbar comes and goes.
  const client = port[`client${size}`];
  const scrolled = direction * port[`scroll${start}`];
  const range = port[`scroll${size}`] - client;
  if (!name) {
    return { offset: scrolled, size: range, view: client, direction, reach: [0, range] };
  }

  const sticky = length && stickyAround(root);
  const [ownStart, ownSize, scale] = sticky
    ? measureSticking(sticky, axis, direction)
    : measure(placedElement(root), axis, scroller);
  if (!ownSize) return undefined;
  const [portStart, , portScale] = scroller ? measureDrawn(scroller, axis) : [0, 0, 1];
  const passed = (portStart + (scroller?.[`client${start}`] ?? 0) * portScale - ownStart) / scale;
  const view = (client * portScale) / scale;
  const offset = direction > 0 ? passed : ownSize / scale - view - passed;
  const ways = host.fixed ? [0, 0] : [scrolled, range - scrolled].map((way) => way * portScale);
  // A smooth-scrolling library, or a scroll lock, holds the page in a long box that it moves.
  if (host.isDisplaced && axis === 'y') {
    for (const each of lineOf(root).slice(+(host.fixed !== root))) {
      if (each === scroller) break;
      const [top, height] = measureDrawn(each, axis);
      ways[0] = Math.max(ways[0]!, portStart - top);
      ways[1] = Math.max(ways[1]!, top + height - portStart - client * portScale);
      if (each === host.fixed) break;
    }
  }
  // What is in a card has to finish by the time that the card sticks, as the next one then covers it.
  const toStop = host.card && axis === 'y' ? toSticking(host.card, scroller) : NaN;
  const isReadAtEnd = toStop < ways[1]!;
  if (isReadAtEnd) ways[1] = toStop;
  const reach = [offset - ways[0]! / scale, offset + ways[1]! / scale] as const;
  return { offset, size: ownSize / scale, view, direction, reach, isReadAtEnd };
}
