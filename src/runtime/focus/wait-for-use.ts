import { report } from '../run-features.js';
import type { Subject } from '../subject.js';
import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import type { Store } from '../window/store.js';

/** A reader who only scrolls never asks for anything in a layer, and so need not download what would find it. */
export function waitForUse({ root }: Subject, store: Store<Subject>): Cleanup {
  const view = windowOf(root.current!);
  function note({ type, key }: { type: string; key?: string }): void {
    // A Tab that comes while the file is on its way must be answered too.
    if (key === 'Tab' || !store.get().firstUse)
      report(store, 'firstUse', { type, key, scrollY: view.scrollY, hash: view.location.hash });
  }
  if (view.location.hash) note({ type: 'load' });
  return combine(
    ...['keydown', 'pointerdown', 'click', 'focusin', 'selectionchange', 'hashchange'].map((type) =>
      listen(view, type, note, true),
    ),
  );
}
