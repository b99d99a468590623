/** Text or a gallery that is taller than its scene, as on a phone that is turned, can be scrolled. */
import { isWhole } from '../../model/layer-rules.js';
import { watchLayout } from '../scroll/watch-layout.js';
import type { LayerSubject } from '../subject.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import { createMark } from '../window/marks.js';
import { isStillNow, watchStillness } from '../window/media-query.js';
import { inNextFrame } from '../window/next-frame.js';
import { movingIn } from './inner-tracks.js';
import { isCut } from './is-cut.js';

const markTall = /* @__PURE__ */ createMark(
  'data-rps-tall',
  '[data-rps-tall]{align-content:start!important}',
);

const markScroller = /* @__PURE__ */ createMark(
  'data-rps-scroller',
  '[data-rps-scroller]{overflow:hidden auto}.rps-clip[data-rps-scroller]{display:block!important}' +
    // A scrollbar that takes room could make the content fit, and so come and go for ever.
    '@media(any-pointer:fine){[data-rps-scroller]{scrollbar-width:none}}',
);

/** A picture is cropped to its scene on purpose, and so is what the author has hidden from screen readers. */
function mustShowWhole(content: HTMLElement, { box, rules }: LayerSubject): boolean {
  if (box.current!.matches('[aria-hidden=true]')) return false;
  return !!content.textContent.trim() || !!rules.overflows;
}

/** Whether the scroll slides a row that is wider than its layer. A scroller that slid with it would cut it off. */
function slidesSideways(content: HTMLElement, { arrival, timeline, still }: LayerSubject): boolean {
  const isWide =
    content.scrollWidth > content.clientWidth + 1 ||
    ([...content.children] as HTMLElement[]).some(({ offsetLeft }) => offsetLeft < -1);
  return isWide && !!arrival && !!timeline && !isStillNow(still);
}

export function start(subject: LayerSubject): Cleanup | undefined {
  const { box, rules, scene } = subject;
  const layer = box.current!;
  const content = layer.querySelector<HTMLElement>('.rps-content');
  const isPanned = rules.y.overscan > 1 || scene.get().rules.contentAxis === 'y';
  if (content?.closest('.rps-layer') !== layer || !isWhole(rules.y) || isPanned) return undefined;
  const around = layer.closest<HTMLElement>('.rps-sticky,.rps-clip')!;
  let scroller: HTMLElement | undefined;

  function release(): void {
    markTall(content!);
    if (scroller) markScroller(scroller);
    scroller = undefined;
  }
  function fit(): void {
    const top = scroller?.scrollTop;
    release();
    if (!mustShowWhole(content!, subject) || !isCut(content!, subject)) return;
    scroller = slidesSideways(content!, subject) ? around : content!;
    markTall(content!, 'on');
    markScroller(scroller, 'on');
    if (top) scroller.scrollTo({ top, behavior: 'instant' });
  }
  const [fitSoon, cancel] = inNextFrame(layer, fit);
  fit();
  return combine(
    watchLayout(content, fitSoon),
    watchStillness(fitSoon),
    movingIn(layer).subscribe(fitSoon),
    // A browser would scroll the row sideways to what has the focus, which is the page's job.
    listen(around, 'scroll', () => {
      if (around.scrollLeft) around.scrollTo({ left: 0, behavior: 'instant' });
    }),
    cancel,
    release,
  );
}
