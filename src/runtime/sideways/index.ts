/** Keeps a `<Parallax>` that moves past the side of the page from letting a phone scroll sideways. */
import { windowOf, combine, type Cleanup, listen } from '../window/listen.js';
import { share } from '../window/subscriptions.js';
import { measureAtRest, createMark } from '../window/marks.js';
import { watchSize } from '../window/observer-pool.js';
import { watchStyle, lineOf, parentOf } from '../scroll/ancestors.js';
import type { Subject } from '../subject.js';

const markNarrow = /* @__PURE__ */ createMark(
  'data-rps-narrow',
  ':where([data-rps-narrow]){overflow-x:clip}',
);

/** A scroll lock comes by the body's attributes, or by a selector such as `:has(dialog[open])`. */
function watchLock(body: HTMLElement, onChange: () => void): Cleanup {
  let overflow = getComputedStyle(body).overflowY;
  const compare = (): void =>
    void (overflow !== (overflow = getComputedStyle(body).overflowY) && onChange());
  return combine(
    watchStyle(body, compare),
    listen(body, 'toggle', compare, true),
    listen(body, 'focusin', compare),
  );
}

/** Clips a box that is as wide as the page, unless its own content is wider still and must be scrolled to. */
const keepNarrow = /* @__PURE__ */ share<Element>((box) => {
  const { body, documentElement } = box.ownerDocument;
  // A phone goes by the body only if the root clips too. But then a scroll lock on the body would not lock.
  const boxes = box === body ? [body, documentElement] : [box];
  const set = (clips: boolean): void => boxes.forEach((each) => markNarrow(each, clips && 'on'));
  function check(): void {
    set(false);
    const outer = boxes[boxes.length - 1]!;
    const fits = (): boolean => outer.scrollWidth <= outer.clientWidth;
    set(getComputedStyle(box).overflow === 'visible' && (fits() || measureAtRest(box, fits)));
  }
  // Not in the observer's own step, where a scrollbar that goes would be an error.
  const checkSoon = (): void => void windowOf(box).requestAnimationFrame(() => isOver || check());
  let isOver = false;
  check();
  return combine(watchSize(box, checkSoon), box === body && watchLock(body, check), () => {
    isOver = true;
    set(false);
  });
});

export function start({ root }: Subject): Cleanup {
  const element = root.current!;
  const { body, documentElement } = element.ownerDocument;
  let release: Cleanup | undefined;
  let kept: Element | undefined;
  function choose(): void {
    const box = lineOf(parentOf(element)).find(
      (each) =>
        each === body ||
        (getComputedStyle(each).overflow !== 'visible' && !each.hasAttribute('data-rps-narrow')) ||
        (each.clientWidth >= documentElement.clientWidth &&
          !each.matches('.rps-parallax,.rps-layer *')),
    );
    if (box === kept) return;
    release?.();
    kept = box;
    release = box && keepNarrow(box, () => {});
  }
  choose();
  return combine(listen(windowOf(element), 'resize', choose), () => release?.());
}
