/**
 * The still state. Every scene, `<Parallax>` and background has its `Stillness` in `data-rps-still`, and
 * its style is its picture at rest. Motion is CSS on top of that, which two variables switch off.
 */
import { REDUCED_MOTION_QUERY, STORED_PAUSE } from '../model/still.js';

export const NO_TIMELINES = '@supports not (view-timeline:--a)';

/** Rules that apply in the still state, with `&` for the selector of the scene or element. */
export function whenStill(rules: string): string {
  const under = (selector: string): string => rules.replaceAll('&', `[data-rps-still${selector}`);
  const always = under(
    `]:where([data-rps-still=always],head:has(>#${STORED_PAUSE})+body [data-rps-still])`,
  );
  return `${always}@media ${REDUCED_MOTION_QUERY}{${under('=user]')}}@media print{${under(']')}}`;
}

const UNPLAYED = '{[data-rps-still]{--rps-unplayed:none}}';

/** `--rps-still` switches off all that moves, and `--rps-unplayed` all that needs a view timeline. */
export const STILL_CSS =
  '[data-rps-still]{--rps-still:initial;--rps-unplayed:initial;--rps-stopped:initial;--rps-play:running}' +
  `${/* @__PURE__ */ whenStill('&{--rps-still:none}')}@media print${UNPLAYED}${NO_TIMELINES}${UNPLAYED}`;
