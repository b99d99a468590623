import type { Axis } from '../../model/vector.js';
import { parentOf } from './ancestors.js';
import { measureAtRest } from '../window/marks.js';

/** The DOM's names for each axis, so that x and y share their code. */
export const SIDES = {
  x: { start: 'Left', size: 'Width' },
  y: { start: 'Top', size: 'Height' },
} as const;

/** What lies between an element and the view that scrolls it. */
export interface Host {
  /** The nearest ancestor that really scrolls; undefined for the page. */
  scroller?: Element;
  /** A nearer one that does not, such as a wrapper with `overflow-x: hidden`. It captures timelines and sticky boxes. */
  frozen?: Element;
  /** Something on the way is sticky, fixed or transformed, which timelines and sticky boxes miss. */
  isDisplaced?: boolean;
  /** A fixed one on the way, in which scrolling moves nothing. */
  fixed?: Element;
  /** A stacking card on the way. */
  card?: Element;
  isInParallax?: boolean;
}

/** What is known until the next frame or task, so that elements that share ancestors read them once. */
let known: Record<Axis, Map<Element, Host>> | undefined;

/** Pixels of overflow that may be all the doing of keyframes, as in a row of entrances. */
const FURTHEST_SHIFT = 500;

function isMoved(element: Element): boolean {
  const { position, transform, translate, scale } = getComputedStyle(element);
  return (
    // A layer has no transform while it is at rest.
    element.matches('.rps-layer') ||
    /sticky|fixed/.test(position) ||
    !/^(none|matrix\(1, 0, 0, 1, 0, 0\))nonenone$/.test(transform + translate + scale)
  );
}

/** The host of an element's children. */
function hostInside(element: Element | undefined, axis: Axis): Host {
  if (!element) return {};
  let host = known![axis].get(element);
  if (host) return host;

  host = { ...hostInside(parentOf(element), axis) };
  if (element.matches('.rps-parallax')) host.isInParallax = true;
  else host.isDisplaced ||= isMoved(element);
  if (element.matches('[data-rps-scroll=stack]'))
    host = { ...host, card: element, isDisplaced: true };

  const { body, documentElement } = element.ownerDocument;
  const { overflowX, overflowY, position } = getComputedStyle(element);
  if (position === 'fixed') host.fixed = element;
  const [overflow, across] = axis === 'x' ? [overflowX, overflowY] : [overflowY, overflowX];
  // The body's overflow belongs to the viewport, unless the root has one of its own.
  const isPage =
    element === documentElement ||
    (element === body && getComputedStyle(documentElement).overflow === 'visible');
  if (!isPage && /auto|scroll|hidden/.test(overflow)) {
    const { start, size } = SIDES[axis];
    // Content can overflow a wrapper by a little, which does not make that the reader's view.
    const slack = across === 'hidden' ? element[`client${size}`] / 4 : 1;
    const range = (): number => element[`scroll${size}`] - element[`client${size}`];
    // A layer that is scrolled because its text is cut off is still a part of its scene.
    const scrolls =
      !element.matches('[data-rps-scroller]') &&
      range() > slack &&
      (element[`scroll${start}`] ||
        (overflow !== 'hidden' &&
          (range() > FURTHEST_SHIFT ||
            !element.querySelector('.rps-parallax') ||
            measureAtRest(element, range) > slack)));
    if (scrolls) host = { scroller: element };
    else host.frozen = element;
  }
  known![axis].set(element, host);
  return host;
}

/** A `<Parallax>` is placed as if neither it nor any around it moved, as its timeline is. */
export function findHost(subject: Element, axis: Axis): Host {
  if (!known) queueMicrotask(() => (known = undefined));
  known ??= { x: new Map(), y: new Map() };
  const host = hostInside(parentOf(subject), axis);
  if (getComputedStyle(subject).position === 'fixed')
    return { ...host, fixed: subject, isDisplaced: true };
  if (subject.matches('.rps-parallax')) return host;
  return { ...host, isDisplaced: host.isDisplaced || host.isInParallax || isMoved(subject) };
}

export function isRightToLeft(element: Element): boolean {
  return getComputedStyle(element).direction === 'rtl';
}
