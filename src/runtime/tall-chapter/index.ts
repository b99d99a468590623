/** A chapter of text that is taller than its scene, as on a phone that is turned, can be scrolled. */
import { watchLayout } from '../scroll/watch-layout.js';
import type { LayerSubject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';
import { schedule } from '../window/scheduler.js';
import type { Watched } from '../window/store.js';

const markTall = /* @__PURE__ */ createMark(
  'data-rps-tall',
  '[data-rps-tall]{overflow:hidden auto;align-content:start!important}',
);

/** Pixels from the top of the first child to the bottom of the last, whatever moves them. */
function heightOf({ children }: Element): number {
  const boxes = ([...children] as HTMLElement[]).filter((child) => child.offsetHeight);
  return (
    Math.max(...boxes.map((child) => child.offsetTop + child.offsetHeight)) -
    Math.min(...boxes.map((child) => child.offsetTop))
  );
}

export function start({ box }: LayerSubject, store: Watched<LayerSubject>): Cleanup {
  const content = box.current!.querySelector<HTMLElement>('.rps-content');
  if (!content) return () => {};
  let isTall = false;
  const job = {
    read() {
      const excess = heightOf(content) - content.clientHeight;
      // Its own keyframes may bring all of it into view, as they do a list of credits.
      const rolls = store
        .get()
        .tracks.keyframes.some(
          ({ property, values }) =>
            property === 'y' &&
            !values.every((value) => Math.abs(+value) < content.clientHeight / 2),
        );
      isTall = excess > 1 && !rolls && !!content.textContent.trim();
    },
    write: () => markTall(content, isTall && 'on'),
  };
  return combine(
    watchLayout(content, () => schedule(job)),
    () => markTall(content),
  );
}
