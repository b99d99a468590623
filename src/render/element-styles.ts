/** How a `<Parallax>` is styled and moved. */
import { clickEffects, toEffects } from '../model/effects.js';
import { readElementRules, type ElementMotionProps } from '../model/element-rules.js';
import type { Styling } from './compile.js';
import { DEFAULTS_LAYER } from './css.js';
import { MOTION_CSS, withMotion } from './motion-css.js';
import { STILL_CSS } from './still-css.js';
import { restingBeforeEntry } from '../model/entrance.js';

export const ELEMENT_CSS =
  `${STILL_CSS}${MOTION_CSS}${DEFAULTS_LAYER}{` +
  // A transform does nothing to an inline box.
  ':where(span,a,b,i,em,strong,label).rps-parallax{display:inline-block}' +
  // See runtime/make-way.
  '.rps-moves[data-finished]:not([data-scripted]){animation:1ms rps-back;animation-timeline:var(--rps-timeline);animation-range:var(--rps-range)}}@keyframes rps-back{}';

/** Its depth stays on a timeline, as depth by layout needs boxes around the element. */
export function styleElement(
  props: ElementMotionProps & { hidden?: boolean; style?: { pointerEvents?: string } },
): { parallax: Styling } {
  const { timeline, depthTracks, keyframes } = readElementRules(props, 0);
  const effects = [
    ...toEffects([...depthTracks, ...restingBeforeEntry(keyframes, timeline)], props.style),
    ...(props.style?.pointerEvents ? [] : clickEffects(keyframes, 'pointerEvents')),
  ];
  const style = props.hidden ? { display: 'none' } : {};
  return { parallax: withMotion(style, effects, timeline, `view(${timeline?.axis} 0)`) };
}
