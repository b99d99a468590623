import { combine, listen, type Cleanup } from './listen.js';
import { share } from './subscriptions.js';
import { watchWithin } from './observer-pool.js';

export const watchOnScreen = /* @__PURE__ */ watchWithin('0px');

const watchTab = /* @__PURE__ */ share<Document, Event>((page, notify) =>
  listen(page, 'visibilitychange', notify),
);

/** Reports whether an element is on screen in a tab that shows. */
export function watchVisibility(element: Element, onChange: (visible: boolean) => void): Cleanup {
  const page = element.ownerDocument;
  let onScreen = false;
  function report(isOnScreen: boolean): void {
    onScreen = isOnScreen;
    onChange(onScreen && page.visibilityState !== 'hidden');
  }
  return combine(
    watchOnScreen(element, report),
    watchTab(page, () => report(onScreen)),
  );
}
