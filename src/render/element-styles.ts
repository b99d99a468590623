/** How a `<Parallax>` is styled and moved. */
import { clickEffects, toEffects, type Effect } from '../model/effects.js';
import { readElementRules, type ElementMotionProps } from '../model/element-rules.js';
import type { Styling } from './compile.js';
import { DEFAULTS_LAYER, type Style } from './css.js';
import { MOTION_CSS, withMotion, motionCss } from './motion-css.js';
import { STILL_CSS } from './still-css.js';
import { restingBeforeEntry } from '../model/entrance.js';
import { readLength, isNumber } from '../model/values.js';
import { followsScroll } from '../model/track.js';
import { PROPERTIES } from '../model/properties.js';
import type { Timeline } from '../model/timeline.js';

const INLINE = ':where(span,a,b,i,em,strong,label,mark,code,small,time)';

/** For what runtime/make-way has found finished. */
function finishedCss(selector: string): string {
  return `${selector}[data-finished]:not([data-scripted]){animation:1ms both rps-back;animation-timeline:var(--rps-timeline);animation-range:var(--rps-range)}`;
}

/** In the still state its `top` is `auto`, so that cards follow each other. */
const STACK =
  '[data-rps-scroll=stack]{position:sticky!important;top:var(--rps-still,var(--rps-stuck,0))}';

/** Only script can tell that an ancestor's hidden overflow has frozen a timeline, where content may be hidden. */
const UNSCRIPTED = '@media(scripting:none){[data-rps-still].rps-parallax{--rps-unplayed:none}}';

/** A transform does nothing to an inline box. */
export const ELEMENT_CSS = `${STILL_CSS}${UNSCRIPTED}${MOTION_CSS}${DEFAULTS_LAYER}{${INLINE}.rps-parallax{display:inline-block}${STACK}${/* @__PURE__ */ finishedCss('.rps-moves')}}@keyframes rps-back{}`;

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
    stagger = 0,
  } = effect;
  const step = `min(${stagger},${to - from}/(var(--rps-index) + var(--rps-after) + 1))`;
  const laterRange = [`(${from} + var(--rps-index)*${step})`, `(${to} - var(--rps-after)*${step})`];
  return { ...effect, laterRange, later: ` + var(--rps-index)*${stagger}s` };
}

/** What rests before the progress needs a second animation, to hold its first stop until its range begins. */
function forCss(effect: Effect): Effect[] {
  const { restsBefore, values, range } = effect;
  if (!restsBefore) return [effect];
  const hold = {
    ...effect,
    values: values.map(() => values[0]!),
    range: [0, range[0]] as const,
    fill: 'none',
    leavesTrace: false,
  };
  return [{ ...effect, fill: 'forwards' }, ...(range[0] ? [hold] : [])];
}

export interface FlowProps {
  /**
   * Where a card with `scroll="stack"` sticks: pixels, or any CSS length.
   *
   * A card taller than the window sticks once its end has been seen. An entrance inside a card finishes by
   * the time that the card sticks.
   * @default 0
   */
  top?: number | string;
  /**
   * Plays the keyframes on each child element, each this much later than the one before: seconds with `once`
   * or `loop`, else a share of the progress. By default they play on the element itself.
   *
   * With `once` each child waits until it is in view, and children that you add later play too. A child with
   * keyframes of its own plays those. The steps get shorter if the last child would not finish in time.
   * Before hydration, only the first 16 get a turn of their own.
   */
  stagger?: number;
}

/** Its depth stays on a timeline, as depth by layout needs boxes around the element. */
export function styleElement(
  props: ElementMotionProps & FlowProps & { hidden?: boolean; style?: { pointerEvents?: string } },
  timeline?: Timeline,
): Record<'parallax' | 'stagger', Styling> {
  const { depth, depthTracks, keyframes } = readElementRules(props, timeline, 0);
  const { stagger } = props;
  const isStaggered = isNumber(stagger);
  const own = isStaggered ? [] : keyframes;
  const effects = [
    ...toEffects([...depthTracks, ...restingBeforeEntry(own, depth, timeline)], props.style),
    ...(props.style?.pointerEvents ? [] : clickEffects(own, 'pointerEvents')),
  ];
  const style: Style = {
    display: props.hidden ? 'none' : undefined,
    '--rps-stuck': readLength(props.top),
  };
  let children: Styling = { style: {} };
  if (isStaggered) {
    const tracks = keyframes.map((track) => ({ ...track, stagger }));
    if (tracks.some(followsScroll)) {
      style.viewTimeline = `--rps-own ${timeline!.axis}`;
      style.viewTimelineInset = '0';
    }
    // Words keep the spaces at their ends.
    const box = tracks.some(({ property }) => PROPERTIES[property].transform) && {
      '--rps-box': 'inline-block',
      '--rps-spaces': 'preserve',
    };
    children = withMotion(
      { ...box },
      [...toEffects(tracks), ...clickEffects(tracks, 'pointerEvents')].map(inTurn),
      timeline,
      '--rps-own',
    );
    children.keyframes!.push(staggerCss());
  }
  const moved = withMotion(style, effects.flatMap(forCss), timeline, `view(${timeline?.axis} 0)`);
  return {
    parallax: { ...moved, effects: moved.effects!.filter(({ fill }) => fill !== 'none') },
    stagger: { ...children, isForChildren: true },
  };
}
