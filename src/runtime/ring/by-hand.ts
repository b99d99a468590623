/** A ring that is one copy: because it fits its box, or because the reader scrolls it in the still state. */
import type { Body } from '../../model/body.js';
import type { RingPlan } from '../../model/ring-plan.js';
import { isStill } from '../../model/world.js';
import { bodyOf, stageOf } from '../stage/stage.js';
import type { LayerSubject } from '../subject.js';
import { isInFlow } from '../window/layout-size.js';
import type { Store } from '../window/store.js';
import type { RingMeasurement } from './measure.js';

/** A strip that the reader now scrolls starts where it had drifted to. If one copy cannot show that, it fades in. */
export function scrollToDrift(pane: Element, { x, y }: Body): void {
  pane.scrollTo(-x.position, -y.position);
  const missedBy = pane.scrollLeft + pane.scrollTop + x.position + y.position;
  if (Math.abs(missedBy) > 1) pane.animate({ opacity: [0, 1] }, 600);
}

/** The style sheet makes it scrollable. This lets the keyboard and the scrollbar reach it, or leaves it as it is if it fits. */
function offerScrolling(pane: HTMLElement, scrolls: boolean, fits: boolean): void {
  pane.toggleAttribute('data-fits', fits);
  pane.style.pointerEvents = scrolls ? 'auto' : '';
  if (scrolls) pane.tabIndex = 0;
  else pane.removeAttribute('tabindex');
}

/** A scroller clips shadows. So a strip's reaches out over its layer's padding, which is the room for them. */
function overPadding(pane: HTMLElement): Partial<CSSStyleDeclaration> {
  const { padding } = getComputedStyle(pane.parentElement!);
  return { padding, margin: padding.replace(/\S+/g, '-$&'), boxSizing: 'content-box' };
}

const INSIDE_PADDING = { padding: '', margin: '', boxSizing: '' };

/** Has React draw one copy or many, whichever a measured ring now needs. */
export function fitToBox(
  layer: Store<LayerSubject>,
  { axis }: RingPlan,
  { copySize }: RingMeasurement,
): () => void {
  const { box, scene, props, arrival, timeline, shape, isSingle } = layer.get();
  const pane = box.current!.firstElementChild as HTMLElement;
  const overflows = copySize[axis] > bodyOf(layer)[axis].size + 1;
  const isScrollable =
    !!arrival && (isStill(stageOf(scene).world) || (arrival !== 'time' && !timeline));
  const needsOne = overflows ? isScrollable : props.repeat === 'overflow';
  if (needsOne !== !!isSingle && needsOne !== shape.get().isSingle)
    shape.set({ ...shape.get(), isSingle: needsOne });
  const scrolls = isScrollable && overflows;
  const style = scrolls && isInFlow(pane) ? overPadding(pane) : INSIDE_PADDING;
  return () => {
    if (!arrival) return;
    offerScrolling(pane, scrolls, isScrollable && !overflows);
    Object.assign(pane.style, style);
  };
}
