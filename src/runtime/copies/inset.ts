import { isPlane } from '../../model/layer-rules.js';
import type { LayerSubject } from '../subject.js';
import { isInFlow } from '../window/layout-size.js';
import type { Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';

const markInset = /* @__PURE__ */ createMark(
  'data-rps-inset',
  '@media screen{[data-rps-inset]{box-sizing:border-box}' +
    '[data-rps-inset=x],[data-rps-inset=x]>*{padding-block:inherit}' +
    '[data-rps-inset=y],[data-rps-inset=y]>*{padding-inline:inherit}}',
);

/** A layer's padding insets its repeated content, across the way that it moves. */
export function insetByPadding({ box, plan, rules }: LayerSubject): Cleanup {
  const pane = box.current!.firstElementChild!;
  markInset(pane, !isInFlow(pane) && !isPlane(rules) && plan!.axis);
  return () => markInset(pane);
}
