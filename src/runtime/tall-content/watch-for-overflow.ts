import { report } from '../run-features.js';
import type { LayerSubject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { watchSize } from '../window/observer-pool.js';
import type { Store } from '../window/store.js';

/** The box that holds a layer's content, and then its children. */
export function contentOf({ box }: LayerSubject): HTMLElement[] {
  return [...box.current!.querySelectorAll<HTMLElement>('.rps-content,.rps-content>*')];
}

/** A quick look for a reason to load the full check of a layer's height. For most there is none. */
export function watchForOverflow(subject: LayerSubject, store: Store<LayerSubject>): Cleanup {
  const elements = contentOf(subject);
  const content = elements[0]!;
  return combine(
    ...elements.map((each) =>
      watchSize(each, () => {
        if (content.scrollHeight > content.clientHeight || each.offsetTop < 0)
          report(store, 'mayBeTall', true);
      }),
    ),
  );
}
