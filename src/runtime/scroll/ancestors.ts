import { combine, listen, share, windowOf, type Cleanup } from '../window/listen.js';

/** An element's parent as it is laid out, through slots and shadow roots. */
export function parentOf(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
}

/** An element, and then its ancestors. */
export function lineOf(element?: Element): Element[] {
  return element ? [element, ...lineOf(parentOf(element))] : [];
}

const watchStyle = /* @__PURE__ */ share<Element>((element, notify) => {
  const observer = new MutationObserver(() => notify());
  observer.observe(element, { attributeFilter: ['style', 'class', 'open'] });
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
