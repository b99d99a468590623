/** Keeps what gets keyboard focus in a `<Parallax>` with depth in view. */
import type { Subject } from '../subject.js';
import type { Cleanup } from '../window/listen.js';
import { keepInView } from './keep-in-view.js';
import { watchKeyboardFocus } from './keyboard-focus.js';

export function start({ root: { current: root } }: Subject): Cleanup {
  return watchKeyboardFocus(root!.ownerDocument, (target) => {
    if (root!.contains(target)) keepInView(target, () => target.matches(':focus-visible'));
  });
}
