import { combine, listen, type Cleanup } from '../window/listen.js';

/** Milliseconds without a scroll after which it counts as over. */
const QUIET = 100;

/** Safari has `scrollend` only from 26.2. */
export function watchScrollEnd(page: Document, onEnd: () => void): Cleanup {
  if ('onscrollend' in page) return listen(page, 'scrollend', onEnd, true);
  let timer: ReturnType<typeof setTimeout>;
  function wait(): void {
    clearTimeout(timer);
    timer = setTimeout(onEnd, QUIET);
  }
  return combine(listen(page, 'scroll', wait, true), () => clearTimeout(timer));
}
