import type { Effect } from '../model/effects.js';
import { followsScroll } from '../model/track.js';
import type { Subject } from './subject.js';

export interface Part {
  element: HTMLElement;
  effects: Effect[];
  /** Layout plays it, which needs no view timeline. */
  isByLayout: boolean;
}

/** A subject's elements that have an effect of some kind. */
export function partsWith(
  { root, box, parts }: Subject,
  isWanted: (effect: Effect) => unknown,
): Part[] {
  const outermost = box?.current!.closest<HTMLElement>('.rps-clip') ?? root.current!;
  return Object.entries(parts).flatMap(([name, { effects = [], keyframes }]) => {
    if (!effects.some(isWanted)) return [];
    const element = outermost.matches(`.rps-${name}`)
      ? outermost
      : outermost.querySelector<HTMLElement>(`.rps-${name}`);
    return element ? { element, effects, isByLayout: !keyframes } : [];
  });
}

export const hasTimelines = (): boolean => 'ViewTimeline' in globalThis;

/** Those that follow the scroll, and that neither CSS nor layout can play here. */
export function scriptedParts(subject: Subject): Part[] {
  const { isMisled, hasOwnAnimation } = subject;
  return partsWith(subject, followsScroll).filter(
    ({ isByLayout }) => isMisled || (!isByLayout && (hasOwnAnimation || !hasTimelines())),
  );
}
