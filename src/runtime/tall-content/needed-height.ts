import type { PropertyName } from '../../model/properties.js';
import type { LayerSubject } from '../subject.js';
import { inPixels } from '../window/css-pixels.js';
import { createMark } from '../window/marks.js';
import { isStillNow } from '../window/media-query.js';
import { movingIn, type Moving } from '../within-reach/inner-tracks.js';
import { readableSpan } from './readable.js';

/** Pixels of overflow that hide nothing, such as the space above a line's letters. */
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

/** The values of a property at which a reader can look at some elements, a list for each track. */
function stopsOf(property: PropertyName, moving: Moving[], layer: HTMLElement): number[][] {
  return moving.flatMap(({ element, tracks, still }) =>
    tracks
      .filter((track) => track.property === property && !track.anchor)
      .map((track) => {
        const { values, rest } = inPixels(track, layer, { x: 0, y: element.offsetHeight });
        return isStillNow(still) || track.once ? [rest] : [...values];
      }),
  );
}

/**
 * The height that a layer needs, if its scene cuts off something that a reader needs. It needs none
 * where its own motion shows that, as with credits that roll or a title that shrinks.
 */
export function neededHeight(content: HTMLElement, subject: LayerSubject): number | undefined {
  const { box, rules, tracks, still } = subject;
  const layer = box.current!;
  const view = layer.offsetParent?.clientHeight;
  if (!view) return undefined;
  const own = [{ element: layer, tracks: [...tracks.camera, ...tracks.keyframes], still }];
  const inner = movingIn(layer).get();

  let up = (rules.y.overscan - 1) * view;
  let down = up;
  for (const moving of [own, inner]) {
    const shifts = stopsOf('y', moving, layer).flat();
    up -= Math.min(0, ...shifts);
    down += Math.max(0, ...shifts);
  }
  const [top, bottom] = readableSpan(layer, content, !!rules.overflows);
  const isCut =
    layer.offsetTop + top + down < -SLACK || layer.offsetTop + bottom - up > view + SLACK;
  if (!isCut) return undefined;

  // Only now, as it takes a scroller in the content back to its start.
  const natural = naturalHeight(content);
  const shrinksToFit = stopsOf('scale', [...own, ...inner], layer)
    .map((stops) => stops.pop()!)
    .some((scale) => scale > 0 && scale < 1 && natural * scale <= view);
  if (natural <= layer.offsetHeight + SLACK || shrinksToFit) return undefined;
  // A photo that fills the layer may be far taller by nature. So where it can be told, the overflow counts.
  const overflowsAbove =
    top < 0 || ([...content.children] as HTMLElement[]).some(({ offsetTop }) => offsetTop < 0);
  const padding = parseFloat(getComputedStyle(content).paddingBottom);
  return overflowsAbove ? natural : Math.min(natural, content.scrollHeight + padding);
}
