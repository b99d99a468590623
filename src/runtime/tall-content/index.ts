/** A layer whose text or gallery is cut off by its scene, as on a phone that is turned, grows and can be scrolled. */
import type { LayerSubject } from '../subject.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';
import { isStillNow, watchStillness } from '../window/media-query.js';
import { inNextFrame } from '../window/frames.js';
import { watchSize } from '../window/observer-pool.js';
import type { Watched } from '../window/store.js';
import { movingIn } from '../within-reach/inner-tracks.js';
import { neededHeight } from './needed-height.js';
import { contentOf, watchContent } from './watch-for-overflow.js';

const markTall = /* @__PURE__ */ createMark(
  'data-rps-tall',
  '[data-rps-tall]{top:var(--rps-tall-top)!important;height:var(--rps-tall)!important;box-sizing:border-box}',
);

const markScroller = /* @__PURE__ */ createMark(
  'data-rps-scroller',
  '[data-rps-scroller]{overflow:hidden auto;overflow-anchor:none}.rps-clip[data-rps-scroller]{display:block!important}' +
    // It keeps its length while the layer is measured, so that a scroll goes on.
    '@media screen{[data-rps-scroller]::after{content:"";display:block;height:calc(var(--rps-tall-top) + var(--rps-tall))}}' +
    // A scrollbar that takes room could make the content fit, and so come and go for ever.
    '@media(any-pointer:fine){[data-rps-scroller]{scrollbar-width:none}}',
);

/** No wheel reaches a backdrop, a label must stay on its spot of a painting, and a vertical gallery is tall on purpose. */
function mayScroll({ box, scene, rules }: LayerSubject): boolean {
  const isDecoration = box.current!.matches('[aria-hidden=true],.rps-page *');
  return !isDecoration && !rules.isOnArtboard && scene.get().rules.contentAxis !== 'y';
}

/** The nearest box of the scene's size that does not move. In a still story that is the camera, which sticks. */
function scrollerFor({ box, timeline, still }: LayerSubject): HTMLElement {
  const isPlayed = timeline && !isStillNow(still);
  return box.current!.closest(`${isPlayed ? '' : '.rps-camera,'}.rps-sticky,.rps-clip`)!;
}

export function start(first: LayerSubject, store: Watched<LayerSubject>): Cleanup | undefined {
  const layer = first.box.current!;
  const content = contentOf(first)!;
  if (content.closest('.rps-layer') !== layer) return undefined;
  let scroller: HTMLElement | undefined;

  /** Moves the scrolling to another box, or to none. */
  function scrollIn(next?: HTMLElement): void {
    if (next === scroller) return;
    const top = scroller?.scrollTop;
    if (scroller) markScroller(scroller);
    // Or it would hide the values of a box further out.
    for (const name of ['--rps-tall', '--rps-tall-top']) scroller?.style.removeProperty(name);
    scroller = next;
    if (next) markScroller(next, 'on');
    if (top) next?.scrollTo({ top, behavior: 'instant' });
  }
  function fit(): void {
    const subject = store.get();
    markTall(layer);
    const height = mayScroll(subject) && neededHeight(content, subject);
    if (!height) return scrollIn();
    const next = scrollerFor(subject);
    next.style.setProperty('--rps-tall-top', `${layer.offsetTop}px`);
    next.style.setProperty('--rps-tall', `${height}px`);
    markTall(layer, 'on');
    scrollIn(next);
  }
  /** A browser would scroll a row sideways to what has the focus, which is the page's job. */
  function keepToStart(): void {
    if (scroller?.scrollLeft) scroller.scrollTo({ left: 0, behavior: 'instant' });
  }

  const [fitSoon, cancel] = inNextFrame(layer, fit);
  const keyOf = ({ rules, tracks, still }: LayerSubject): string =>
    JSON.stringify([rules, tracks, still]);
  let key = keyOf(first);
  return combine(
    watchContent(content, fitSoon),
    watchSize(first.root.current!, fitSoon),
    listen(content, 'load', fitSoon, true),
    listen(layer.ownerDocument.fonts, 'loadingdone', fitSoon),
    watchStillness(fitSoon),
    movingIn(layer).subscribe(fitSoon),
    store.subscribe(() => key !== (key = keyOf(store.get())) && fitSoon()),
    listen(layer.closest('.rps-clip')!, 'scroll', keepToStart, true),
    cancel,
    () => markTall(layer),
    () => scrollIn(),
  );
}
