/** Where a progress comes from: a layout, a name or a next card. They share a file, as each chunk lengthens the table of features. */
import type { Axis } from '../../model/vector.js';
import { type Measure, measureDrawn } from './place.js';
import { measureAtRest } from '../window/marks.js';
import { parentOf } from './ancestors.js';
import { SIDES } from './host.js';
import type { Timeline } from '../../model/timeline.js';
import { onceEach } from '../window/listen.js';
import { type Store, createStore } from '../window/store.js';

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

/** It has no `progress` while it has no place. */
type Declared = { progress?: number; root?: HTMLElement; timeline?: Timeline };

const namesIn = /* @__PURE__ */ onceEach(
  (_: Document) => new Map<string, Store<Declared | undefined>>(),
);

/** What a `timeline` name stands for on a page. */
export function progressNamed(
  { ownerDocument }: Element,
  name: string,
): Store<Declared | undefined> {
  const names = namesIn(ownerDocument);
  return (
    names.get(name) ?? names.set(name, createStore<Declared | undefined>(undefined)).get(name)!
  );
}

/** A card that a filter has hidden covers nothing. */
export function nextCard(card: Element): HTMLElement | null {
  const next = card.nextElementSibling as HTMLElement | null;
  return next && !next.offsetHeight ? nextCard(next) : next;
}

/** Pixels of a stuck card that the next one lies over. Offsets know of sticking, and not of transforms. */
export function coveredOf(card: HTMLElement): number {
  const next = nextCard(card);
  return next ? card.offsetTop + card.offsetHeight - next.offsetTop : NaN;
}
