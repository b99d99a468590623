import { listen, stopAll, type Stop } from '../../browser/listen.js';
import type { Body } from '../../core/body.js';
import { placeBody } from '../../core/placement.js';
import { wrapOffset } from '../../core/ring.js';
import { AXES, clamp } from '../../core/vector.js';
import type { Stage } from '../../engine/stage.js';

/** Pixels kept clear around a focused item, for its focus ring. */
const FOCUS_MARGIN = 16;

export function holdOnHover(layer: HTMLElement, body: Body, stage: Stage): Stop {
  const hold = (hovered: boolean): void => stage.change(() => (body.hovered = hovered));
  return stopAll(
    listen(layer, 'pointerenter', () => hold(true)),
    listen(layer, 'pointerleave', () => hold(false)),
    () => hold(false),
  );
}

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

/** Holds a ring still while it has keyboard focus, with the focused item in view. */
export function holdOnFocus(track: HTMLElement, body: Body, stage: Stage, wraps: boolean): Stop {
  const release = (): void => {
    if (body.focused) stage.change(() => (body.focused = false));
  };
  function hold({ target }: FocusEvent): void {
    const item = target as Element;
    if (!item.matches(':focus-visible')) return;
    stage.change(() => {
      placeBody(body, stage.world);
      body.focused = true;
    });
    // After the draw that the change has queued, when the item stands still to be measured.
    queueMicrotask(() => {
      const layer = track.closest<HTMLElement>('.rps-layer')!;
      stage.change(() => reveal(item, layer, body, wraps));
    });
  }
  return stopAll(listen(track, 'focusin', hold), listen(track, 'focusout', release), release);
}
