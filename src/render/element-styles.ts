/** How a `<Parallax>` is styled and moved. */
import { clickEffects, toEffects, type Effect } from '../model/effects.js';
import { readElementRules, type ElementMotionProps } from '../model/element-rules.js';
import type { Styling } from './compile.js';
import { DEFAULTS_LAYER, type Style } from './css.js';
import { MOTION_CSS, withMotion, motionCss } from './motion-css.js';
import { STILL_CSS } from './still-css.js';
import { restingBeforeEntry } from '../model/entrance.js';
import { isWithin } from '../model/values.js';
import { followsScroll } from '../model/track.js';
import { PROPERTIES } from '../model/properties.js';

const INLINE = ':where(span,a,b,i,em,strong,label)';

/** For what runtime/make-way has found finished. */
function finishedCss(selector: string): string {
  return `${selector}[data-finished]:not([data-scripted]){animation:1ms both rps-back;animation-timeline:var(--rps-timeline);animation-range:var(--rps-range)}`;
}

/** A transform does nothing to an inline box. */
export const ELEMENT_CSS = `${STILL_CSS}${MOTION_CSS}${DEFAULTS_LAYER}{${INLINE}.rps-parallax{display:inline-block}${/* @__PURE__ */ finishedCss('.rps-moves')}}@keyframes rps-back{}`;

/** The children that CSS counts by itself. Script counts the others. */
const COUNTED = 16;

function staggerCss(): string {
  const child = '.rps-stagger>*';
  let counts = `${child}{--rps-index:${COUNTED};--rps-after:${COUNTED}}`;
  for (let index = 0; index < COUNTED; index++)
    counts += `${child}:nth-child(${index + 1}){--rps-index:${index}}${child}:nth-last-child(${index + 1}){--rps-after:${index}}`;
  return `${counts}${motionCss(child)}${DEFAULTS_LAYER}{${child}${INLINE}{display:var(--rps-box,inline);white-space-collapse:var(--rps-spaces)}${finishedCss(child)}}`;
}

/** A child has `--rps-index` siblings before it and `--rps-after` after it. The last one ends where the range does. */
function inTurn(effect: Effect): Effect {
  const {
    range: [from, to],
    once,
    stagger = 0,
  } = effect;
  const step = `min(${stagger},${to - from}/(var(--rps-index) + var(--rps-after) + 1))`;
  const delay = `calc(${once?.[1] ?? 0}s + var(--rps-index)*${stagger}s)`;
  return {
    ...effect,
    later: {
      delay,
      range: [`(${from} + var(--rps-index)*${step})`, `(${to} - var(--rps-after)*${step})`],
    },
  };
}

export interface StaggerProps {
  /**
   * Plays the keyframes on each child element, each this much later than the one before: seconds with
   * `once` or `loop`, else a share of the progress. By default they play on the element itself.
   */
  stagger?: number;
}

/** Its depth stays on a timeline, as depth by layout needs boxes around the element. */
export function styleElement(
  props: ElementMotionProps &
    StaggerProps & { hidden?: boolean; style?: { pointerEvents?: string } },
): Record<'parallax' | 'stagger', Styling> {
  const { timeline, depth, depthTracks, keyframes } = readElementRules(props, 0);
  const { stagger } = props;
  const isStaggered = isWithin(stagger, 0);
  const own = isStaggered ? [] : keyframes;
  const effects = [
    ...toEffects([...depthTracks, ...restingBeforeEntry(own, depth, timeline)], props.style),
    ...(props.style?.pointerEvents ? [] : clickEffects(own, 'pointerEvents')),
  ];
  const style: Style = props.hidden ? { display: 'none' } : {};
  let children: Styling = { style: {} };
  if (isStaggered) {
    const tracks = keyframes.map((track) => ({ ...track, stagger }));
    if (tracks.some(followsScroll))
      Object.assign(style, {
        viewTimelineName: '--rps',
        viewTimelineAxis: timeline!.axis,
        viewTimelineInset: '0',
      });
    // Words keep the spaces at their ends.
    const box = tracks.some(({ property }) => PROPERTIES[property].transform) && {
      '--rps-box': 'inline-block',
      '--rps-spaces': 'preserve',
    };
    children = withMotion(
      { ...box },
      [...toEffects(tracks), ...clickEffects(tracks, 'pointerEvents')].map(inTurn),
      timeline,
    );
    children.keyframes!.push(staggerCss());
  }
  return {
    parallax: withMotion(style, effects, timeline, `view(${timeline?.axis} 0)`),
    stagger: { ...children, isForChildren: true },
  };
}
