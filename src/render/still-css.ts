/**
 * The still state. Every scene, `<Parallax>` and background has its `Stillness` in `data-rps-still`, and
 * its style is its picture at rest. Motion is CSS on top of that, which two variables switch off.
 */
import { REDUCED_MOTION_QUERY, STORED_PAUSE } from '../model/still.js';

export const NO_TIMELINES = '@supports not (view-timeline:--a)';

/** Rules that apply in the still state, with `&` for the selector of the scene or element. */
export function whenStill(rules: string): string {
  const under = (selector: string): string => rules.replaceAll('&', `[data-rps-still${selector}`);
  const always = under(`]:where([data-rps-still=always],[value=${STORED_PAUSE}] [data-rps-still])`);
  return `${always}@media${REDUCED_MOTION_QUERY}{${under('=user]')}}@media print{${under(']')}}`;
}

/** `--rps-still` switches off all that moves, `--rps-unplayed` all that needs a view timeline, and `--rps-once` what plays once. */
export const STILL_CSS =
  '[data-rps-still]{--rps-still:initial;--rps-unplayed:initial;--rps-stopped:initial;--rps-once:initial;--rps-play:running}' +
  `${/* @__PURE__ */ whenStill('&{--rps-still:none}')}@media print{[data-rps-still]{--rps-unplayed:none;--rps-once:none}}${NO_TIMELINES}{[data-rps-still]{--rps-unplayed:none}}` +
  // Only script can tell which cards are too tall to stick, and find every timeline by its name.
  '@media(scripting:none){[data-rps-scroll=stack],[data-rps-scroll=follow]{--rps-still:none;--rps-unplayed:none}}';
