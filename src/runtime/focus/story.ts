/** Scrolls to what Tab, a link or find in page asks for, where the scroll moves or fades it. */
import type { Subject } from '../subject.js';
import { windowOf, type Cleanup } from '../window/listen.js';
import type { Watched } from '../window/store.js';
import { linkedAtFirst, linkedBy, selected, watchRequests, type Request } from './requests.js';
import { reveal, revealLast } from './reveal.js';

/** What was asked for while this file was on its way. Focus by script counts only if the browser scrolled for it. */
function missedSince(
  { type, key, scrollY, hash }: NonNullable<Subject['firstUse']>,
  view: Window,
): Request[] {
  const page = view.document;
  const element = page.activeElement;
  const isSought = key === 'Tab' || (type === 'focusin' && scrollY !== view.scrollY);
  if (isSought && element?.matches(':focus-visible'))
    return [{ target: element, element, enough: 0.9 }];
  // A site that notes the reader's place in the address has asked for nothing.
  return type === 'hashchange' || (/click|pointer/.test(type) && hash !== view.location.hash)
    ? linkedBy(page, view.location.hash)
    : selected(page);
}

export function start({ root, box = root, firstUse }: Subject, store: Watched<Subject>): Cleanup {
  const own = box.current!;
  function answer(request: Request): void {
    const { element } = request;
    // A layer comes first, as it may have taken an element in it out of the scene.
    if (own === element.closest('.rps-layer')) void reveal(request, store);
    else if (box === root && own.contains(element)) void revealLast(request, store);
  }
  const missed =
    firstUse && firstUse.type !== 'load'
      ? missedSince(firstUse, windowOf(own))
      : linkedAtFirst(own);
  missed.forEach(answer);
  return watchRequests(own.ownerDocument, answer);
}
