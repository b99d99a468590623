import { depthTrack } from './depth.js';
import { readKeyframes, type KeyframeProps } from './keyframes.js';
import { readTimeline, type Timeline } from './timeline.js';
import { constantAt, type Track } from './track.js';
import { numberOr } from './values.js';
import { clamp } from './vector.js';

export interface ElementMotionProps extends KeyframeProps {
  /**
   * 0 moves with the page, 1 stands still on screen, below 0 moves faster than the page.
   * @default 0
   */
  depth?: number;
  /**
   * What gives progress: `"cover"` all the way through the view, `"enter"` until it has come in,
   * `"exit"` as it leaves, `"page"` the whole scroller. `false`: off.
   * @default "cover"
   */
  scroll?: 'cover' | 'enter' | 'exit' | 'page' | false;
  /**
   * `"x"` follows the nearest horizontal scroller, and depth shifts sideways.
   * @default "y"
   */
  axis?: 'x' | 'y';
}

/** How an element with no scene moves. */
export interface ElementRules {
  timeline?: Timeline;
  depth: number;
  tracks: Track[];
}

/** Pixels of scroll from the view's centre after which a thing at depth 0 is out of any view. */
const OUT_OF_VIEW = 2000;

export function readElementRules(props: ElementMotionProps, defaultDepth: number): ElementRules {
  const { axis, scroll } = props;
  const timeline = readTimeline(
    { axis, scroll: (scroll as string) === 'pin' ? 'cover' : scroll },
    'cover',
  );
  const depth = numberOr(props.depth, defaultDepth);
  // Nothing clips the element, so its shift stops once it is out of sight.
  const reach = OUT_OF_VIEW / (1 - clamp(depth, 0, 0.75));
  const keyframes = readKeyframes(props);
  const tracks = timeline
    ? [...depthTrack(depth, timeline, reach), ...keyframes]
    : keyframes.map((track) => (track.loop ? track : constantAt(track, track.rest)));
  return { timeline, depth, tracks };
}
