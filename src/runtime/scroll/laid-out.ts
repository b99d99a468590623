/** Which element gives a subject its progress, and where layout has put it. */
import type { Axis } from '../../model/vector.js';
import { type Measure, measureDrawn } from './place.js';
import { measureAtRest } from '../window/marks.js';
import { parentOf } from './ancestors.js';
import { SIDES } from './host.js';
import type { Timeline } from '../../model/timeline.js';

/** Where a `<Parallax>` would be drawn with no motion, its own or that of one around it. */
function measureLaidOut(element: HTMLElement, axis: Axis, scroller?: Element): ReturnType<Measure> {
  // An SVG element has no offsets.
  if (element.offsetTop === undefined)
    return measureAtRest(parentOf(element)!, () => measureDrawn(element, axis));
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

/** How to measure a subject. Only a `<Parallax>` is itself moved by its tracks. */
export function measureFor(root: Element): Measure {
  return root.matches('.rps-parallax') ? measureLaidOut : measureDrawn;
}

/** The element whose place gives the progress. In a pinned scene it is that scene, which a portal may have left. */
export function sourceOf(root: HTMLElement, { length }: Timeline): HTMLElement | null {
  return length && root.matches('.rps-parallax,.rps-background')
    ? root.closest('.rps-pin>.rps-scene')
    : root;
}
