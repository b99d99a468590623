/** What the still state does to a scene's layout, so that content that motion would have shown can be reached. */
import { CHAPTER } from '../../model/selectors.js';
import type { Axis } from '../../model/vector.js';
import { nameFor } from '../../model/name-for.js';
import { NO_TIMELINES, whenStill } from '../still-css.js';
import type { Arrival } from '../../model/still.js';

/**
 * Rules for the still state, and for the other cases in which nothing plays that kind of motion.
 * `unscrolled` are the scene's breakpoints that turn its scroll off, until the browser has said which
 * match. The scene has a class named for each.
 */
function whenNotPlayed(arrival: Arrival, unscrolled: string[], rules: string): string {
  const under = (scene: string): string => rules.replaceAll('&', `.rps-scene${scene}`);
  let css = whenStill(rules);
  if (arrival !== 'gallery') css += `@media(scripting:none){${under('')}}`;
  if (arrival === 'scroll') css += `${NO_TIMELINES}{${under(':not([data-played])')}}`;
  // A scrollbar that hydration takes away would shift the row.
  if (arrival === 'gallery')
    css += `${under(':not([data-ready])')}@media(scripting){.rps-scene:not([data-ready]) [data-arrives^=gallery]{scrollbar-width:none}}`;
  if (arrival !== 'time')
    css +=
      under(':not([data-rps-scroll])') +
      unscrolled.map((query) => `@media ${query}{${under(`.${nameFor(query)}`)}}`).join('');
  return css;
}

/** A ring, a row or a layer of slides can be scrolled, unless script has found that it fits. */
export function scrollableCss(
  arrival: Arrival,
  axis: Axis | undefined,
  unscrolled: string[],
): string {
  const scroller = `& [data-arrives=${arrival}${axis ?? ''}]:not([data-fits])`;
  const rules = axis
    ? `${scroller}{inset:0;width:100%;height:100%;overflow:hidden;overflow-${axis}:auto;translate:none!important}` +
      `${scroller}>*{${axis === 'x' ? 'min-width:max-content' : 'bottom:auto'};--rps-${axis}:0px!important}` +
      // No scroll would bring the items at a strip's ends out from under its `fade`.
      `&[data-auto]:has([data-arrives=${arrival}${axis}]){--rps-fade:none!important}`
    : `${scroller}{overflow:auto;align-content:safe var(--rps-align-y)}`;
  return whenNotPlayed(arrival, unscrolled, rules);
}

/**
 * The chapters of a pinned story follow each other, and its art sticks behind them. The story is as
 * long as when it plays, unless the chapters need more.
 */
export function chaptersCss(axis: Axis, unscrolled: string[]): string {
  const [flow, size, across, start, end] =
    axis === 'x'
      ? ['row', 'width', 'height', 'left', 'right']
      : ['column', 'height', 'width', 'top', 'bottom'];
  const story = `.rps-pin>&[data-axis=${axis}]:has(.rps-chapter)`;
  const oneView = `${size}:var(--rps-length);${across}:100%`;
  const rules =
    `${story}{position:relative!important;inset:0!important;display:flex!important;flex-flow:${flow}!important;justify-content:space-between;` +
    `${size}:auto!important;min-${size}:calc(var(--rps-length) + var(--rps-distance))!important;margin-${end}:calc(-1*var(--rps-distance))!important}` +
    `${story} ${CHAPTER}{position:relative;flex:none;${oneView};--rps-unplayed:none}${story} [data-rps-scroll=pin]{--rps-unplayed:none}` +
    // On paper nothing sticks, so there the art is stretched behind all the chapters.
    `@media screen{${story} .rps-clip:not(${CHAPTER})>.rps-camera{position:sticky;inset:auto;${start}:var(--rps-pin-top);${oneView};container-type:size}}`;
  return whenNotPlayed('scroll', unscrolled, rules);
}
