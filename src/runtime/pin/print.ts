import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';

/** Chromium would print a sticky box as far down as it has come on the screen. */
const markPinned = /* @__PURE__ */ createMark(
  'data-rps-pinned',
  '@media print{[data-rps-pinned]{position:relative!important;inset:0!important}}',
);

/** A story is short on paper, which also leaves Chromium scrolled to an earlier place afterwards. */
export function printInPlace(scene: HTMLElement): Cleanup {
  const view = windowOf(scene);
  let top: number | undefined;
  markPinned(scene, 'on');
  return combine(
    listen(view, 'beforeprint', () => (top = view.scrollY)),
    listen(view, 'afterprint', () => view.scrollTo({ top, behavior: 'instant' })),
    () => markPinned(scene),
  );
}
