/** Measures a layer for `pan: "content"`, and tells its scene how far it must travel. */
import type { Axis } from '../../model/vector.js';
import { isRightToLeft, SIDES } from '../scroll/host.js';
import { watchLayout } from '../scroll/watch-layout.js';
import type { LayerSubject, SceneStore } from '../subject.js';
import { combine, listen, onceEach, windowOf, type Cleanup } from '../window/listen.js';
import { measureAtRest, createMark } from '../window/marks.js';
import { isStillNow, watchStillness } from '../window/media-query.js';
import { watchNearness } from '../window/observer-pool.js';
import { schedule } from '../window/scheduler.js';

/** The pan that each layer of a scene needs. It is below 0 from right to left. */
const needsIn = /* @__PURE__ */ onceEach((_: SceneStore) => new Map<Element, number>());

/** A gallery that is scrolled by hand has no use for its distance, and so no progress for fades to play on. */
const markUnpinned = /* @__PURE__ */ createMark(
  'data-rps-unpinned',
  '[data-rps-unpinned]{--rps-distance:0px!important}[data-rps-unpinned] *{--rps-unplayed:none!important}',
);

/** Pixels by which a layer's content reaches past the end of its scene, with no motion. */
function measureExcess(
  layer: HTMLElement,
  content: HTMLElement,
  scene: HTMLElement,
  axis: Axis,
): number {
  const { start, size } = SIDES[axis];
  const isReversed = axis === 'x' && isRightToLeft(content);
  const offset = layer[`offset${start}`];
  const before = isReversed ? scene.clientWidth - offset - layer.offsetWidth : offset;
  const length = measureAtRest(content, () => content[`scroll${size}`]);
  // What fits its box never moves. What does not keeps the layer's padding after its end.
  if (content.matches('.rps-content') && length <= content[`client${size}`] + 1) return 0;
  const padding = parseFloat(
    getComputedStyle(content)[axis === 'x' ? 'paddingInlineEnd' : 'paddingBottom'],
  );
  return Math.max(before + length + padding - scene[`client${size}`], 0) * (isReversed ? -1 : 1);
}

export function start({ root, box, scene, rules, plan, shape, still }: LayerSubject): Cleanup {
  const layer = box.current!;
  const content = layer.querySelector<HTMLElement>(plan ? '.rps-copy' : '.rps-content')!;
  const axis = scene.get().rules.contentAxis!;
  const pin = root.current!.parentElement!;
  const needs = needsIn(scene);
  let excess = 0;
  let isNear = false;
  let isOver = false;

  function publish(): void {
    const furthest = [...needs.values()].reduce(
      (most, each) => (Math.abs(each) > Math.abs(most) ? each : most),
      1,
    );
    scene.get().setTravel(Math.round(furthest));
    if (pin.matches('.rps-pin'))
      markUnpinned(pin, needs.size > 0 && isStillNow(scene.get().still) && 'on');
    if (!shape.get().overflows !== !excess) shape.set({ ...shape.get(), overflows: !!excess });
  }

  /** The style sheet makes it scrollable in the still state. This lets the keyboard and the scrollbar reach it. */
  function offerScrolling(scrolls: boolean): void {
    content.style.pointerEvents = scrolls ? 'auto' : '';
    if (scrolls) content.tabIndex = 0;
    else content.removeAttribute('tabindex');
  }

  const job = {
    read: () => isOver || (excess = measureExcess(layer, content, root.current!, axis)),
    write() {
      if (isOver) return;
      needs.set(layer, rules[axis].rate > 0 ? excess / rules[axis].rate : 0);
      publish();
      if (!plan) offerScrolling(!!excess && (isStillNow(still) || !scene.get().timeline));
      // Lazy loading would wait until each has come into the scene.
      if (isNear && excess)
        for (const image of content.querySelectorAll('img')) image.loading = 'eager';
    },
  };
  const measure = (): void => schedule(job);
  // What is centred and too long must still start in view.
  if (!plan) content.style.alignContent = 'safe var(--rps-align-y)';
  measure();
  const arrivals = new MutationObserver(measure);
  arrivals.observe(content, { childList: true, subtree: true, characterData: true });
  return combine(
    watchLayout(content, measure),
    watchStillness(measure),
    listen(content, 'load', measure, true),
    listen(layer.ownerDocument.fonts, 'loadingdone', measure),
    listen(windowOf(layer), 'resize', measure),
    watchNearness(root.current!, (near) => {
      isNear = near;
      measure();
    }),
    () => {
      isOver = true;
      arrivals.disconnect();
      needs.delete(layer);
      offerScrolling(false);
      excess = 0;
      // Not at once, as it may only be starting anew.
      setTimeout(() => needs.has(layer) || publish());
    },
  );
}
