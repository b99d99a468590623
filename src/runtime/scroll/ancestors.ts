import { combine, listen, windowOf, type Cleanup } from '../window/listen.js';
import { share } from '../window/subscriptions.js';

/** The element whose place counts: the box that a pinned scene sticks in, and a background's parent if that may scroll. */
export function placedElement(root: HTMLElement): HTMLElement {
  const parent = root.parentElement;
  const isInScroller =
    root.matches(':not(body)>.rps-background') &&
    /auto|scroll/.test(getComputedStyle(parent!).overflow);
  return isInScroller || root.matches('.rps-pin>*') ? parent! : root;
}

/** An element's parent as it is laid out, through slots and shadow roots. */
export function parentOf(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
}

/** An element, and then its ancestors. */
export function lineOf(element?: Element): Element[] {
  return element ? [element, ...lineOf(parentOf(element))] : [];
}

/** Radix locks the scroll by an attribute, and a pinned scene changes an overflow by one. */
export const watchStyle = /* @__PURE__ */ share<Element>((element, notify) => {
  const observer = new MutationObserver(() => notify());
  observer.observe(element, {
    attributeFilter: ['style', 'class', 'open', 'data-scroll-locked', 'data-rps-unscrolled'],
  });
  const onEnd = ({ target }: Event): void => void (target === element && notify());
  return combine(
    () => observer.disconnect(),
    listen(element, 'transitionend', onEnd),
    listen(element, 'animationend', onEnd),
    !element.parentElement && listen(windowOf(element), 'resize', () => notify()),
  );
});

/** Calls back when the style of an element or an ancestor may have changed. */
export function watchStyles(element: Element | undefined, onChange: () => void): Cleanup {
  return combine(...lineOf(element).map((each) => watchStyle(each, onChange)));
}
