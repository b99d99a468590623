/** How a `<ParallaxBackground>` is styled and moved. It is `.rps-background > .rps-depth > .rps-sticky > .rps-cover`. */
import {
  backgroundRoom,
  readElementRules,
  type ElementMotionProps,
} from '../model/element-rules.js';
import { isCssValue } from '../model/css-text.js';
import { toEffects } from '../model/effects.js';
import { sum } from '../model/room.js';
import type { Styling } from './compile.js';
import { CLIP, COVER_CSS, DEFAULTS_LAYER } from './css.js';
import { DEPTH_CSS, depthByLayout } from './depth-css.js';
import { MOTION_CSS, withMotion } from './motion-css.js';
import { STILL_CSS } from './still-css.js';
import { readSway } from '../model/element-sway.js';
import type { Timeline } from '../model/timeline.js';

export const BACKGROUND_CSS =
  `${STILL_CSS}${MOTION_CSS}${DEPTH_CSS}${COVER_CSS}${DEFAULTS_LAYER}{:where(:has(>.rps-background)){position:relative;isolation:isolate}}` +
  `.rps-background{${CLIP};padding:0!important;z-index:-1;overflow-anchor:none;container-type:size;view-timeline-inset:0}` +
  '@media(forced-colors){.rps-background{visibility:hidden}}';

export function styleBackground(
  props: ElementMotionProps & { hidden?: boolean; focus?: string },
  timeline?: Timeline,
): Record<'background' | 'depth' | 'sticky' | 'cover', Styling> {
  const rules = readElementRules(props, timeline, 0.3);
  const { depthTracks, keyframes } = rules;
  const byLayout = depthByLayout(depthTracks, timeline);
  const { x, y } = backgroundRoom(rules, timeline, readSway(props));
  const [top, right, bottom, left] = [y[0]!, x[1]!, y[1]!, x[0]!].map(sum);
  const cover = {
    position: 'absolute',
    inset: [top, right, bottom, left].map((side) => `calc(-1*${side})`).join(' '),
    // The middle of the parent, which is not that of the room.
    transformOrigin: `calc(50cqw + ${left}) calc(50cqh + ${top})`,
    '--rps-focus': isCssValue(props.focus) ? props.focus : '50% 50%',
  };
  const style = {
    display: props.hidden ? 'none' : undefined,
    // A timeline costs every scrolled frame, so there is one only where an animation may use it.
    viewTimelineName: byLayout && !keyframes.length ? undefined : '--rps-own',
    viewTimelineAxis: timeline?.axis,
  };
  return {
    background: { style },
    depth: withMotion({}, toEffects(depthTracks), timeline, '--rps-own'),
    sticky: { style: {} },
    ...byLayout,
    cover: withMotion(cover, toEffects(keyframes), timeline, '--rps-own'),
  };
}
