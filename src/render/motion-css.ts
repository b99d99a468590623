/** Turns effects into CSS animations, so that they play from the server's HTML with no script. */
import { keyframesOf, type Effect } from '../model/effects.js';
import { PROPERTIES } from '../model/properties.js';
import type { Timeline } from '../model/timeline.js';
import { isConstant } from '../model/track.js';
import type { Styling } from './compile.js';
import { declare, DEFAULTS_LAYER, nameFor, type Style } from './css.js';

/**
 * An element has its animations in variables, so that script can take them away. The rule is important,
 * as screenshot tools reverse and pause every animation, which would hide a headline that fades out.
 */
export const MOTION_CSS =
  `${DEFAULTS_LAYER}{.rps-moves{--rps-animation:none}}.rps-moves:not([data-scripted],[data-away]){` +
  'animation:var(--rps-animation)!important;animation-timeline:var(--rps-timeline)!important;' +
  'animation-range:var(--rps-range)!important;animation-composition:var(--rps-composition)!important}';

function rangeCss(
  { range, anchor }: Effect,
  { name = '', length = '100%' }: { name?: string; length?: string } = {},
): string {
  return range
    .map((at) =>
      anchor ? `${anchor[0]} calc(${anchor[1]}% + ${at}px)` : `${name} calc(${length}*${at})`,
    )
    .join(' ');
}

function keyframesCss(effect: Effect): string {
  const easing = `animation-timing-function:${effect.easing}`;
  return keyframesOf(effect)
    .map(([offset, value]) => `${offset * 100}%{${declare(effect.css, value)}${easing}}`)
    .join('');
}

/** An animation whose name gives way to `none` where it must not play. A fade goes on in the still state. */
function animationCss({ loop, property }: Effect, name: string): string {
  const moving = `var(--rps-still,${name})`;
  if (loop) return `${loop}s linear infinite alternate var(--rps-play) ${moving}`;
  return `1ms linear both var(--rps-unplayed,${PROPERTIES[property].isFade ? name : moving})`;
}

/**
 * Adds effects to an element's style. They follow the timeline of the scene or background around it,
 * or the `source` that is given.
 */
export function withMotion(
  own: Style,
  effects: Effect[],
  timeline?: Timeline,
  source = '--rps',
): Styling {
  const style = { ...own };
  const append = (name: string, separator: string, value: string): string =>
    (style[name] = style[name] ? style[name] + separator + value : value);
  const scroller = timeline?.name ? source : `scroll(root ${timeline?.axis})`;
  // Each animation costs every scrolled frame, so a shift, a turn and a scale over one range share one.
  const animations: Record<string, [Effect, string]> = {};
  effects.forEach((effect, index) => {
    if (effect.leavesTrace) append(effect.css, ' ', effect.rest);
    if (isConstant(effect)) return;
    const { property, range, loop, adds } = effect;
    const key = [range, loop, (adds || !PROPERTIES[property].transform) && index].join();
    (animations[key] ??= [effect, ''])[1] += keyframesCss(effect);
  });
  const keyframes = Object.values(animations).map(([effect, text]) => {
    const name = nameFor(text);
    append('--rps-animation', ',', animationCss(effect, name));
    append('--rps-timeline', ',', effect.loop ? 'auto' : scroller);
    append('--rps-range', ',', rangeCss(effect, timeline));
    append('--rps-composition', ',', effect.adds ? 'add' : 'replace');
    return `@keyframes ${name}{${text}}`;
  });
  return { style, effects, keyframes };
}
