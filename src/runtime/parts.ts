import type { Effect } from '../model/effects.js';
import { followsScroll } from '../model/track.js';
import type { Subject, LayerSubject } from './subject.js';

export interface Part {
  element: HTMLElement;
  effects: Effect[];
  /** Layout plays it, which needs no view timeline. */
  isByLayout?: boolean;
  /** For a staggered child. */
  order?: [index: number, count: number];
}

/** A subject's elements that have an effect of some kind. */
export function partsWith(
  { root, box, parts, children = [] }: Subject,
  isWanted: (effect: Effect) => unknown,
): Part[] {
  const outermost = box?.current!.closest<HTMLElement>('.rps-clip') ?? root.current!;
  return Object.entries(parts).flatMap(([name, { effects = [], keyframes }]): Part | Part[] => {
    if (!effects.some(isWanted)) return [];
    if (name === 'stagger') {
      // A child that has motion of its own plays that instead.
      return children.flatMap((element, index, { length }): Part | Part[] =>
        element.matches('.rps-moves') ? [] : { element, effects, order: [index, length] },
      );
    }
    const element = outermost.matches(`.rps-${name}`)
      ? outermost
      : outermost.querySelector<HTMLElement>(`.rps-${name}`);
    return element ? { element, effects, isByLayout: !keyframes } : [];
  });
}

export const hasTimelines = (): boolean => 'ViewTimeline' in globalThis;

/** Those that neither CSS nor layout can play here. */
export function scriptedParts(subject: Subject): Part[] {
  const { hasOwnAnimation, timeline } = subject;
  const isMisled = subject.isMisled || timeline?.smooth || timeline?.isScripted;
  return partsWith(
    subject,
    (effect) => followsScroll(effect) || (hasOwnAnimation && effect.loop),
  ).filter(({ isByLayout }) => isMisled || (!isByLayout && (hasOwnAnimation || !hasTimelines())));
}

export function holdsContent({ parts, isReadable }: Subject): boolean {
  return !!(parts.parallax ?? isReadable);
}

/** Whether an effect can take its element past the side of its box. A list of transforms may. */
export function widens({ css, track: { property, values } }: Effect): boolean {
  if (css === 'scale') return values.some((value) => +value > 1);
  return property === 'x' || css === 'rotate' || css === 'transform';
}

export function effectsOf(parts: Subject['parts']): Effect[] {
  return Object.values(parts).flatMap(({ effects = [] }) => effects);
}

/** Whether a layer is a band whose tracks depend on the edges that it meets, so that it could part from one that it touches. */
export function mayPart({ rules, timeline, scene }: LayerSubject): boolean {
  return (
    rules.solid && !rules.y.fillsBox && (timeline?.mode === 'cover' || !!scene.get().rules.pan[0])
  );
}
