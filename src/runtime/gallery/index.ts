/** Measures a layer for `pan: "content"`, and tells its scene how far it must travel. */
import { warn } from '../../dev/warn.js';
import { followsScroll } from '../../model/track.js';
import type { Axis } from '../../model/vector.js';
import { isRightToLeft, SIDES } from '../scroll/host.js';
import { watchLayout } from '../scroll/watch-layout.js';
import type { LayerSubject, SceneStore } from '../subject.js';
import { combine, listen, onceEach, windowOf, type Cleanup } from '../window/listen.js';
import { measureAtRest, createMark } from '../window/marks.js';
import { isStillNow, watchStillness } from '../window/media-query.js';
import { watchNearness } from '../window/observer-pool.js';
import { schedule } from '../window/scheduler.js';
import { startLater } from '../window/start-later.js';
import { movingIn } from '../within-reach/inner-tracks.js';
import { keepNotingPlace } from './on-load.js';
import { prepare } from './prepare.js';
import { takeOver } from './take-over.js';

/** Pixels that the widest scrollbars take. */
const SCROLLBAR = 20;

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

/** Whether a chapter or an element plays on a story's progress. An item that only fades in once, or leans, does not. */
function playsMore(pin: Element): boolean {
  const players = pin.querySelectorAll('.rps-chapter,[data-rps-scroll=pin] [data-rps-scroll=pin]');
  return [...players].some((player) => {
    const moving = movingIn(player.closest('.rps-layer') ?? pin).get();
    return moving.find(({ element }) => element === player)?.tracks.some(followsScroll) ?? true;
  });
}

function followContent({ root, box, scene, rules, plan, shape, still }: LayerSubject): Cleanup {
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
      0,
    );
    // What fits needs no scrolling, unless more of the story plays on it. With no travel, it gets the usual distance.
    scene.get().setTravel(Math.round(furthest) || (playsMore(pin) ? 0 : 1));
    if (pin.matches('.rps-pin'))
      markUnpinned(pin, needs.size > 0 && isStillNow(scene.get().still) && 'on');
    if (!shape.get().overflows !== !excess) shape.set({ ...shape.get(), overflows: !!excess });
  }

  /** The style sheet makes it scrollable in the still state. This lets the keyboard reach it. */
  function offerScrolling(scrolls: boolean): void {
    if (scrolls) content.tabIndex = 0;
    else content.removeAttribute('tabindex');
  }

  /** It fills the scene, so it takes the pointer only at its scrollbar, and leaves what is under it clickable. */
  function offerScrollbar({ clientX, clientY }: PointerEvent): void {
    if (!content.hasAttribute('tabindex'))
      return void content.style.removeProperty('pointer-events');
    const { left, right, bottom } = content.getBoundingClientRect();
    const fromEdge = axis === 'x' ? bottom - clientY : Math.min(right - clientX, clientX - left);
    content.style.pointerEvents = fromEdge < SCROLLBAR ? 'auto' : '';
  }

  const job = {
    read: () => isOver || (excess = measureExcess(layer, content, root.current!, axis)),
    write() {
      if (isOver) return;
      if (process.env.NODE_ENV !== 'production' && excess && !(rules[axis].rate > 0)) {
        warn(
          'pan is "content", but the layer that overflows does not move with the camera. Give it a depth below 1, and a rate above 0.',
        );
      }
      // A row may keep its own size while its items outgrow it.
      for (const item of content.querySelectorAll(':scope>*>*')) {
        if (!observed.has(item)) itemSizes.observe(item);
        observed.add(item);
      }
      needs.set(layer, rules[axis].rate > 0 ? excess / rules[axis].rate : 0);
      publish();
      if (!plan) offerScrolling(!!excess && (isStillNow(still) || !scene.get().timeline));
      // Lazy loading would wait until each has come into the scene.
      if (isNear && excess)
        for (const image of content.querySelectorAll('img')) image.loading = 'eager';
    },
  };
  const measure = (): void => schedule(job);
  // A row that is scrolled by hand counts its padding in its length.
  void takeOver(scene).then(measure);
  // What is centred and too long must still start in view.
  if (!plan) content.style.alignContent = 'safe var(--rps-align-y)';
  measure();
  // To observe an item again would report it again.
  const observed = new WeakSet<Element>();
  const itemSizes = new ResizeObserver(measure);
  const arrivals = new MutationObserver(measure);
  arrivals.observe(content, { childList: true, subtree: true, characterData: true });
  return combine(
    pin.matches('.rps-pin') && keepNotingPlace(pin),
    watchLayout(content, measure),
    watchStillness(measure),
    movingIn(layer).subscribe(measure),
    listen(root.current!, 'pointermove', offerScrollbar),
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
      itemSizes.disconnect();
      content.style.removeProperty('pointer-events');
      needs.delete(layer);
      offerScrolling(false);
      excess = 0;
      // Not at once, as it may only be starting anew.
      setTimeout(() => needs.has(layer) || publish());
    },
  );
}

export function start(subject: LayerSubject): Cleanup {
  return startLater(prepare(subject.scene), () => followContent(subject));
}
