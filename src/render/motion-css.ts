/** Turns effects into CSS animations, so that they play from the server's HTML with no script. */
import { keyframesOf, type Effect } from '../model/effects.js';
import { PROPERTIES } from '../model/properties.js';
import type { Timeline } from '../model/timeline.js';
import { isConstant, followsScroll } from '../model/track.js';
import type { Styling } from './compile.js';
import { declare, DEFAULTS_LAYER, type Style } from './css.js';
import { nameFor } from '../model/name-for.js';

/**
 * An element has its animations in variables, so that script can take them away. The rule is important,
 * as screenshot tools reverse and pause every animation, which would hide a headline that fades out.
 */
export function motionCss(selector: string): string {
  return (
    `${DEFAULTS_LAYER}{${selector}{--rps-animation:none}}${selector}:not([data-scripted],[data-away],[data-finished]){` +
    'animation:var(--rps-animation)!important;animation-timeline:var(--rps-timeline)!important;' +
    'animation-range:var(--rps-range)!important;animation-composition:var(--rps-composition)!important}'
  );
}

export const MOTION_CSS = /* @__PURE__ */ motionCss('.rps-moves');

function rangeCss(
  { range, anchor, laterRange }: Effect,
  { name = '', length = '100%' }: { name?: string; length?: string },
): string {
  return (laterRange ?? range)
    .map((at) =>
      anchor ? `${anchor[0]} calc(${anchor[1]}% + ${at}px)` : `${name} calc(${length}*${at})`,
    )
    .join(' ');
}

function keyframesCss(effect: Effect): string {
  return keyframesOf(effect)
    .map(([offset, value]) => `${offset * 100}%{${declare(effect.css, value)}}`)
    .join('');
}

/** An animation whose name gives way to `none` where it must not play. A fade goes on in the still state. */
function animationCss(effect: Effect, name: string): string {
  const { loop, once, later = '', property } = effect;
  const { isFade } = PROPERTIES[property];
  const moving = `var(--rps-still,${name})`;
  // A variable that is not set counts as linear.
  const easing = effect.easing.replace(/\((--[^,)]*)\)/, '($1,linear)');
  const played = isFade ? name : moving;
  const wait = `calc(${once?.[1] ?? 0}s${later}) backwards`;
  if (once) return `${once[0]}s ${easing} ${wait} var(--rps-once,${played})`;
  return loop
    ? `${loop}s ${easing} ${wait} infinite alternate var(--rps-play) ${isFade ? `var(--rps-stopped,${moving})` : moving}`
    : `1ms ${easing} ${effect.fill ?? 'both'} var(--rps-unplayed,${played})`;
}

const SYNTAX = '<number>|<length-percentage>|<angle>|<color>|<custom-ident>';
/** A value that has that syntax. Any other would be lost in a registered property. */
const SINGLE_VALUE =
  /^(-?[\d.]+(?!fr|m?s$)[a-z%]*|#\w+|[a-z]+|(calc|var|rgb|hsl|ok|color)[\w-]*\(.*\))$/;

/**
 * Adds effects to an element's style. They follow the timeline of the scene around it, or else the
 * `source` that is given.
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
  if (!timeline?.name) source = `scroll(root ${timeline?.axis})`;
  if (timeline?.length) source = '--rps';
  // It waits at its start for script: CSS can share only one name with the whole page, and cannot name the next card.
  if (timeline?.isScripted) source = 'none';
  const registered: string[] = [];
  // Each animation costs every scrolled frame, so a shift, a turn and a scale over one range share one, as colours do.
  const animations: Record<string, [Effect, keyframes: string]> = {};
  effects = effects.map((effect, index) => {
    const { css, values, property, range, loop, once, adds, easing } = effect;
    if (/^--(?!rps-)/.test(css) && values.every((value) => SINGLE_VALUE.test(value))) {
      // Only a registered property is interpolated. The site's own stays unregistered, and follows ours.
      effect = { ...effect, css: `--rps-${css}` };
      style[css] = `var(${effect.css})`;
      registered.push(`@property ${effect.css}{syntax:"${SYNTAX}";inherits:false;initial-value:0}`);
    }
    if (effect.leavesTrace) append(effect.css, ' ', effect.rest);
    const isAlone = adds || !PROPERTIES[property].transform;
    const key = [range, loop, once, easing, isAlone && (property === 'color' || index)].join();
    if (!isConstant(effect)) (animations[key] ??= [effect, ''])[1] += keyframesCss(effect);
    return effect;
  });
  const keyframes = Object.values(animations).map(([effect, text]) => {
    const name = nameFor(text);
    append('--rps-animation', ',', animationCss(effect, name));
    append('--rps-timeline', ',', followsScroll(effect) ? source : 'auto');
    append('--rps-range', ',', followsScroll(effect) ? rangeCss(effect, timeline!) : 'normal');
    append('--rps-composition', ',', effect.adds ? 'add' : 'replace');
    return `@keyframes ${name}{${text}}`;
  });
  return { style, effects, keyframes: [...keyframes, ...registered] };
}
