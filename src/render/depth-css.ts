/**
 * Depth by layout, which needs no animation and no script. A sticky box is offset by the distance
 * scrolled. The box around it is scaled by the depth, which scales that offset, and the sticky box is
 * scaled back to its true size. No standard promises this, so test/engines holds it.
 *
 * The markup is `.rps-depth > .rps-sticky`, in a box of the subject's size.
 */
import { toEffects } from '../model/effects.js';
import type { Timeline } from '../model/timeline.js';
import type { Track } from '../model/track.js';
import type { Styling } from './compile.js';
import type { Style } from './css.js';

export const DEPTH_CSS =
  '.rps-depth{position:absolute;inset:0;display:flex;perspective:inherit;scale:1 var(--rps-depth);--rps-depth:1}' +
  '.rps-sticky{width:100%;perspective:inherit;scale:1 calc(1/var(--rps-depth));transform-origin:inherit}' +
  '.rps-depth:not([data-scripted],[data-away])>*{position:var(--rps-still,sticky)}' +
  // Until something moves, WebKitGTK leaves the outer scale out of what it takes to be in view, and paints too little.
  '@media(-webkit-transform-2d){.rps-depth{animation:rps-wake .5s}}@keyframes rps-wake{0%{translate:0 .1px}}';

/**
 * For each mode, the outer box and the sticky one. The outer reaches past the subject, so that there is
 * room to stick while any of that is in view. Only `exit` does without a container around them.
 */
const BOXES: Record<string, [Style, Style]> = {
  exit: [{ height: '200%' }, { height: '50%', top: '0' }],
  enter: [
    { top: '-100lvh' },
    { height: '100cqh', alignSelf: 'end', bottom: 'min(0px,100% - 100cqh)' },
  ],
  cover: [
    { insetBlock: 'calc(-50% - 50lvh)' },
    // A scroller that is taller than the window is a wrapper with hidden overflow. Nothing may stick to its middle.
    {
      height: '100cqh',
      alignSelf: 'center',
      insetBlock: 'calc(50% - 50cqh - max(0px,100% - 101lvh)*1000)',
    },
  ],
};

/**
 * The styles of the two boxes, if layout can play these depth tracks. They stay on a timeline:
 * - for a band that waits on its edge, which is two tracks with a pause between them;
 * - on the x axis, where the origin depends on a scroller's direction, which a server cannot know;
 * - at a depth under 0.01 or over 100, where scaling by it and back loses pixels.
 */
export function depthByLayout(
  [track, second]: Track<number>[],
  timeline?: Timeline,
): Record<'depth' | 'sticky', Styling> | undefined {
  if (track?.property !== 'y' || second) return undefined;
  const { values, range } = track;
  const depth = (values[1]! - values[0]!) / (range[1] - range[0]);
  if (Math.abs(Math.log10(Math.abs(depth))) > 2) return undefined;
  const [outer, inner] = BOXES[timeline!.mode]!;
  return {
    depth: {
      style: { ...outer, '--rps-depth': depth, transformOrigin: `0 ${timeline!.anchor}%` },
      // With no keyframes in the style sheet, these are for the script player alone.
      effects: toEffects([track]),
    },
    sticky: { style: inner },
  };
}
