import { report } from '../run-features.js';
import type { LayerSubject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { watchSize } from '../window/observer-pool.js';
import type { Store } from '../window/store.js';

/** The box that holds the children of a layer that does not repeat. */
export function contentOf({ box, plan }: LayerSubject): HTMLElement | null {
  return plan ? null : box.current!.querySelector('.rps-content');
}

/** Calls back when what is in a layer may have changed its height. */
export function watchContent(content: HTMLElement, onChange: () => void): Cleanup {
  const changes = new MutationObserver(onChange);
  changes.observe(content, { childList: true, subtree: true, characterData: true });
  // Two levels down, as a wrapper may keep the layer's height while what is in it grows.
  const boxes = [content, ...content.querySelectorAll(':scope>*,:scope>*>*')];
  return combine(...boxes.map((each) => watchSize(each, onChange)), () => changes.disconnect());
}

/** A quick look for a reason to load the full check of a layer's height. For most there is none. */
export function watchForOverflow(subject: LayerSubject, store: Store<LayerSubject>): Cleanup {
  const content = contentOf(subject)!;
  function check(): void {
    // Unlike the scroll height, a range also has what overflows at the top.
    const range = new Range();
    range.selectNodeContents(content);
    if (Math.max(content.scrollHeight, range.getBoundingClientRect().height) > content.clientHeight)
      report(store, 'mayBeTall', true);
  }
  // Once for all that changed, and not inside an observer's callback, where a feature that starts to observe would give the page an error.
  let timer: ReturnType<typeof setTimeout>;
  return watchContent(content, () => {
    clearTimeout(timer);
    timer = setTimeout(check);
  });
}
