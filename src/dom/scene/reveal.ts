import { watchKeyboardFocus } from '../../browser/focus.js';
import { listen, share, stopAll, windowOf } from '../../browser/listen.js';
import { findScroller, SIDES } from '../../browser/scroller.js';
import type { Playhead } from '../../core/playhead.js';
import type { Timeline } from '../../core/timeline.js';
import { AXES, clamp } from '../../core/vector.js';
import type { Driver } from '../../engine/stage.js';

/** The scroll positions that are tried. */
const TRIES = 60;

/** Something that the browser has scrolled to, and how much of it is enough to see. */
interface Request {
  target: Element | Range;
  element: Element;
  enough: number;
}

/** Reports what gets keyboard focus, is linked to, or is found in the page. */
const watchRequests = /* @__PURE__ */ share<Document, Request>((page, notify) => {
  const view = page.defaultView!;
  function linked(hash: string): void {
    // Unlike `decodeURI`, this takes any text.
    const id = new URLSearchParams(
      hash.replace(/[+&]/g, encodeURIComponent).replace('#', 'id='),
    ).get('id');
    const element = page.getElementById(id ?? '');
    if (element) notify({ target: element, element, enough: 0.9 });
  }
  const [entry] = view.performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // After a reload, or on going back, the browser restores the reader's own place.
  if (entry?.type === 'navigate') queueMicrotask(() => linked(view.location.hash));
  return stopAll(
    watchKeyboardFocus(page, (element) => notify({ target: element, element, enough: 0.9 })),
    listen(view, 'hashchange', () => linked(view.location.hash)),
    // A router's link, and a second click on any link, change no hash.
    listen(page, 'click', ({ target }) => {
      const link = (target as Element).closest?.<HTMLAnchorElement>('a[href*="#"]');
      if (link?.pathname === view.location.pathname) linked(link.hash);
    }),
    listen(page, 'selectionchange', () => {
      const selection = page.getSelection();
      const element = selection?.type === 'Range' && selection.anchorNode?.parentElement;
      // A reader who selects faint text is left where they are.
      if (element && element.closest('.rps-layer')?.contains(selection.focusNode))
        notify({ target: selection.getRangeAt(0), element, enough: 0.1 });
    }),
  );
});

/** How much of a target shows, from 0 to 1, were the scroll at the playhead. */
function shareSeen(
  request: Request,
  scene: Element,
  timeline: Timeline,
  playhead: Playhead,
): number {
  const { offset, size, view, direction } = playhead;
  const [box, whole] = [request.target.getBoundingClientRect(), scene.getBoundingClientRect()];
  // A scene that sticks, or is fixed, is in view for all of its range.
  const passed =
    timeline.shiftsFrom || timeline.shiftsUntil ? offset : offset - clamp(offset, 0, size);
  let share = 1;
  for (const axis of AXES) {
    const length = axis === 'x' ? 'width' : 'height';
    const start = box[axis] - whole[axis];
    const viewStart = direction > 0 ? passed : whole[length] - passed - view;
    const [from, to] = axis === timeline.axis ? [viewStart, viewStart + view] : [0, Infinity];
    const seen = Math.min(start + box[length], whole[length], to) - Math.max(start, from, 0);
    share *= box[length] ? Math.max(seen, 0) / box[length] : +(seen >= 0);
  }
  return share * +getComputedStyle(request.element.closest('.rps-layer')!).opacity;
}

/**
 * A browser scrolls to where a thing is drawn now, and the scroll then moves or fades its layer.
 * This goes on to the nearest place at which the thing shows.
 */
export const revealDriver: Driver = (stage) => {
  const scene = stage.element!;
  const view = windowOf(scene);
  let request: Request | undefined;
  let frame = 0;

  function seek(playhead: Playhead): void {
    const { timeline } = stage.world.rules;
    const wanted = request;
    request = undefined;
    if (!wanted?.element.isConnected || !timeline) return;
    for (const away of scene.querySelectorAll('[data-away]')) away.removeAttribute('data-away');
    const seekAll = (to: Playhead): void => stage.painters.forEach((painter) => painter.seek?.(to));
    function seenAt(offset: number): number {
      const probe = { ...playhead, offset, isScripted: true };
      seekAll(probe);
      return shareSeen(wanted!, scene, timeline!, probe);
    }

    const { axis } = timeline;
    const { offset, size, direction } = playhead;
    const port = findScroller(scene, axis).element ?? scene.ownerDocument.scrollingElement!;
    const least = offset - Math.abs(port[`scroll${SIDES[axis].start}`]);
    const most = least + port[`scroll${SIDES[axis].size}`] - playhead.view;
    let best = { offset, seen: seenAt(offset) };
    if (best.seen < wanted.enough) {
      const offsets = Array.from({ length: TRIES + 1 }, (_, index) =>
        clamp(size - ((size + playhead.view) * index) / TRIES, least, most),
      ).sort((a, b) => Math.abs(a - offset) - Math.abs(b - offset));
      for (const each of offsets) {
        const seen = seenAt(each);
        if (seen > best.seen + 0.01) best = { offset: each, seen };
      }
    }
    seekAll(playhead);
    const by = (best.offset - offset) * direction;
    if (by) port.scrollBy({ [axis === 'x' ? 'left' : 'top']: by, behavior: 'instant' });
  }

  return stopAll(
    stage.addPainter({ seek }),
    watchRequests(scene.ownerDocument, (next) => {
      if (next.element.closest('.rps-layer')?.closest('.rps-scene') !== scene) return;
      // After the browser's own scroll.
      view.cancelAnimationFrame(frame);
      frame = view.requestAnimationFrame(() => {
        request = next;
        stage.push();
        stage.remeasure();
      });
    }),
    () => view.cancelAnimationFrame(frame),
  );
};
