/** Makes repeated content usable: its copies can be clicked, and the keyboard holds the ring still. */
import type { Body } from '../../model/body.js';
import { placeBody } from '../../model/placement.js';
import { wrapOffset } from '../../model/ring.js';
import { AXES } from '../../model/vector.js';
import { clamp } from '../../model/values.js';
import { bodyOf, stageOf } from '../stage/stage.js';
import type { LayerSubject } from '../subject.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';
import type { Watched } from '../window/store.js';
import { guardCopies } from './guard.js';
import { insetByPadding } from './inset.js';

/** Pixels kept clear around a focused item, for its focus ring. */
const FOCUS_MARGIN = 16;

/** The first and the last item cannot be moved out from under a strip's `fade`. */
const markHeld = /* @__PURE__ */ createMark(
  'data-rps-held',
  '[data-rps-held][data-auto]{--rps-fade:none!important}',
);

/** Moves a held ring just enough to show an item in both its box and the scene. */
function reveal(item: Element, layer: HTMLElement, body: Body, wraps: boolean): void {
  const [target, box, scene] = [item, layer, layer.closest('.rps-scene')!].map((element) =>
    element.getBoundingClientRect(),
  ) as [DOMRect, DOMRect, DOMRect];
  const scale = box.width / layer.offsetWidth;
  for (const axis of AXES) {
    const state = body[axis];
    if (!state.period) continue;
    const [start, end] = axis === 'x' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
    const roomBefore = target[start] - Math.max(box[start], scene[start]) - FOCUS_MARGIN;
    const roomAfter = Math.min(box[end], scene[end]) - target[end] - FOCUS_MARGIN;
    const wanted = state.position + Math.max(-roomBefore, Math.min(roomAfter, 0)) / scale;
    // In a short ring, wrapping would show a copy in place of the item that has focus.
    const position = wraps ? wrapOffset(wanted, state.period) : clamp(wanted, 1 - state.period, 0);
    state.offset += position - state.position;
    state.position = position;
  }
}

export function start({ scene, root, box }: LayerSubject, store: Watched<LayerSubject>): Cleanup {
  const layer = box.current!;
  const ring = layer.querySelector<HTMLElement>('.rps-mover')!;
  const [stage, body] = [stageOf(scene), bodyOf(store)];
  const sceneElement = root.current!;
  function release(): void {
    if (!body.focused) return;
    stage.change(() => (body.focused = false));
    markHeld(sceneElement);
  }
  function hold({ target }: FocusEvent): void {
    const item = target as Element;
    if (!item.matches(':focus-visible')) return;
    markHeld(sceneElement, 'on');
    stage.change(() => {
      placeBody(body, stage.world);
      body.focused = true;
    });
    // After the draw that the change has queued, when the item stands still to be measured.
    queueMicrotask(() => stage.change(() => reveal(item, layer, body, !!store.get().plan?.isLong)));
  }
  return combine(
    guardCopies(ring),
    insetByPadding(store.get()),
    listen(ring, 'focusin', hold),
    listen(ring, 'focusout', release),
    release,
  );
}
