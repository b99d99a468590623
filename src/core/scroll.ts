import type { LayerRules, Range } from './layer-rules.js';
import type { ScrollMode } from './scene-rules.js';
import { clamp } from './vector.js';

/** Where a scene is in the view that scrolls it, in the scene's own pixels. */
export interface ScrollPlace {
  /** From the top of the view to the top of the scene. */
  top: number;
  height: number;
  viewHeight: number;
}

/** Pixels scrolled: since the scene's top left the view, or since the scene was centred. */
export function scrollDistance(mode: ScrollMode, place: ScrollPlace): number {
  if (mode === 'cover') return (place.viewHeight - place.height) / 2 - place.top;
  return mode ? Math.max(0, -place.top) : 0;
}

export function scrollProgress(mode: ScrollMode, place: ScrollPlace): number {
  if (!place.height) return 0;
  const distance = scrollDistance(mode, place);
  const progress =
    mode === 'cover' ? 0.5 + distance / (place.viewHeight + place.height) : distance / place.height;
  return clamp(progress, 0, 1);
}

/**
 * The part of a layer's depth that moves its whole box. The rest would pull art off an edge of the
 * scene, so it moves the art inside the box instead, as far as there is room.
 */
export function boxDepth({ depth, y }: LayerRules, mode: ScrollMode): number {
  if (mode === 'cover') return y.holdsStart || y.holdsEnd ? clamp(depth, 0, 1) : depth;
  return mode ? clamp(depth, y.holdsEnd ? 0 : -Infinity, y.holdsStart ? 1 : Infinity) : 0;
}

/** Whether the art fills the scene's height, and so gets room above and below in `"cover"` mode. */
export function hasCoverRoom({ y }: LayerRules, mode: ScrollMode): boolean {
  return mode === 'cover' && y.framed && y.holdsStart && y.holdsEnd;
}

export function coverRoom(rules: LayerRules, mode: ScrollMode, place: ScrollPlace): number {
  const spare = Math.max(0, place.viewHeight - place.height);
  return hasCoverRoom(rules, mode) ? (boxDepth(rules, mode) * spare) / 2 : 0;
}

/** A band has no such room: it waits on its edge for as long as leaving it could be seen. */
export function waitsOnEdge(rules: LayerRules, mode: ScrollMode): boolean {
  return mode === 'cover' && (rules.y.holdsStart || rules.y.holdsEnd) && !hasCoverRoom(rules, mode);
}

/** Pixels by which scrolling moves a layer's box down. */
export function scrollShift(rules: LayerRules, mode: ScrollMode, place: ScrollPlace): number {
  const distance = scrollDistance(mode, place);
  const wait = waitsOnEdge(rules, mode) ? Math.abs(place.viewHeight - place.height) / 2 : 0;
  const waited = clamp(distance, rules.y.holdsEnd ? -wait : 0, rules.y.holdsStart ? wait : 0);
  return boxDepth(rules, mode) * (distance - waited);
}

export function rangeAt(range: Range, progress: number): number {
  return range[0] + (range[1] - range[0]) * progress;
}
