import { followsScroll } from '../../model/track.js';
import type { LayerSubject } from '../subject.js';
import { inPixels } from '../window/css-pixels.js';
import { createMark, measureAtRest } from '../window/marks.js';
import { isStillNow } from '../window/media-query.js';
import { movingIn, type Moving } from './inner-tracks.js';

/** Pixels of overflow that hide nothing, such as the gap under an inline image. */
const SLACK = 8;

const markFree = /* @__PURE__ */ createMark(
  'data-rps-free',
  '[data-rps-free]{bottom:auto!important}',
);

/** The height of what is in normal flow. It leaves out what the author has positioned, or pulled past an edge. */
function naturalHeight(content: HTMLElement): number {
  markFree(content, 'on');
  const { offsetHeight } = content;
  markFree(content);
  return offsetHeight;
}

/** The pixels by which the scroll or a loop shifts an element down, at each keyframe. */
function shiftsOf({ element, tracks, still }: Moving, layer: HTMLElement): number[] {
  if (isStillNow(still)) return [];
  return tracks
    .filter((track) => track.property === 'y' && !track.anchor)
    .filter((track) => followsScroll(track) || track.loop)
    .flatMap((track) => inPixels(track, layer, { x: 0, y: element.offsetHeight }).values);
}

/** How far up and down keyframes take a layer's content, as they do a list of credits. */
function travelOf({ box, tracks, still }: LayerSubject): [up: number, down: number] {
  const layer = box.current!;
  const own = shiftsOf(
    { element: layer, tracks: [...tracks.camera, ...tracks.keyframes], still },
    layer,
  );
  const inner = movingIn(layer)
    .get()
    .flatMap((each) => shiftsOf(each, layer));
  return [
    -Math.min(0, ...own) - Math.min(0, ...inner),
    Math.max(0, ...own) + Math.max(0, ...inner),
  ];
}

/** Whether a layer's content is taller than its scene, by more than its keyframes bring into view. */
export function isCut(content: HTMLElement, subject: LayerSubject): boolean {
  if (naturalHeight(content) <= content.clientHeight + SLACK) return false;
  const tops = ([...content.children] as HTMLElement[]).map(({ offsetTop = 0 }) => offsetTop);
  const above = -Math.min(...tops);
  const below = measureAtRest(content, () => content.scrollHeight) - content.clientHeight;
  const [up, down] = travelOf(subject);
  return above - down > SLACK || below - up > SLACK;
}
