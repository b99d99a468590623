import { depthTrack } from './depth.js';
import { readKeyframes, type KeyframeProps } from './keyframes.js';
import type { Timeline, TimelineProps } from './timeline.js';
import { withoutScroll, type Track } from './track.js';
import { numberOr, clamp } from './values.js';
import { CONTAINER, keyframeRoom, scrollRoom, VIEW, type Room } from './room.js';
import { perAxis, type Vector } from './vector.js';

export interface ElementMotionProps extends KeyframeProps, TimelineProps {
  /**
   * 0 moves with the page, 1 stands still on screen, below 0 moves faster than the page.
   *
   * With `scroll="cover"` it passes its normal position in the middle of the window. With `"enter"` it ends
   * there, and with `"exit"` it starts there. With any other `scroll`, depth has no effect.
   * @default 0
   */
  depth?: number;
  /**
   * What gives progress: `"cover"` all the way through the view, `"enter"` until it has come in, `"exit"` as
   * it leaves, `"page"` the whole scroller, `"stack"` as the next card covers it. `false`: off. In a pinned
   * scene it follows that scene by default.
   *
   * In a footer, a fade-out stops before its element is gone. Where nothing scrolls, as in a drawer, the
   * element rests.
   * @default "cover"
   */
  scroll?: 'cover' | 'enter' | 'exit' | 'page' | 'stack' | false;
  /**
   * `"x"` follows the nearest horizontal scroller, and depth shifts sideways.
   * @default "y"
   */
  axis?: 'x' | 'y';
  /** It shifts with the place of a mouse or pen in the window. @default false */
  pointer?: boolean;
  /** It shifts, or leans, as the phone is tilted. @default false */
  tilt?: boolean;
  /**
   * Pixels that it shifts at most, against the pointer, or with it if below 0. A bare number means both
   * axes.
   *
   * On an element that leans, `tilt` alone shifts it only if you set this.
   * @default 24
   */
  sway?: number | { x?: number; y?: number };
}

/** How an element with no scene moves. */
export interface ElementRules {
  depth: number;
  depthTracks: Track<number>[];
  keyframes: Track[];
}

/** Pixels of scroll from the view's centre after which a thing at depth 0 is out of any view. */
const OUT_OF_VIEW = 2000;

export function readElementRules(
  props: ElementMotionProps,
  timeline: Timeline | undefined,
  defaultDepth: number,
): ElementRules {
  const depth = numberOr(props.depth, defaultDepth);
  // Nothing clips the element, so its shift stops once it is out of sight.
  const reach = OUT_OF_VIEW / (1 - clamp(depth, 0, 0.75));
  const keyframes = readKeyframes(props);
  return {
    depth,
    depthTracks: timeline ? depthTrack(depth, timeline, reach) : [],
    keyframes: timeline ? keyframes : withoutScroll(keyframes),
  };
}

/** The room that a background with no scene needs past its parent. */
export function backgroundRoom(
  { depth, depthTracks, keyframes }: ElementRules,
  timeline: Timeline | undefined,
  sway: Vector,
): Room {
  const inner = clamp(depth, 0, 1);
  const forDepth = perAxis((axis) =>
    depthTracks[0]?.property === axis
      ? [
          scrollRoom(timeline!.mode === 'cover' ? inner : 0, VIEW[axis], CONTAINER[axis]),
          // The edge of the picture would otherwise fall on the view's, and be half painted.
          '1px',
          // Outside 0 to 1 the picture outruns the part of its parent that is out of view.
          `${Math.abs(depth - inner)}*max(${VIEW[axis]},${CONTAINER[axis]})`,
        ]
      : [],
  );
  const shown = perAxis((axis) => [
    ...forDepth[axis],
    ...(sway[axis] ? [`${Math.abs(sway[axis]) + 1}px`] : []),
  ]);
  const forKeyframes = keyframeRoom(keyframes, CONTAINER, { x: 0.5, y: 0.5 }, shown);
  return perAxis((axis) => forKeyframes[axis].map((side) => [...shown[axis], ...side]));
}
