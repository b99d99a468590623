/** A ring of the user's tiles, which load late, come and go, and may have to be scrolled by hand. */
import type { RingPlan } from '../../model/ring-plan.js';
import { tileStarts } from '../../model/ring.js';
import { bodyOf, stageOf } from '../stage/stage.js';
import type { LayerSubject } from '../subject.js';
import { combine, listen, type Cleanup } from '../window/listen.js';
import type { Store } from '../window/store.js';
import { fitToBox, scrollToDrift } from './by-hand.js';
import { start as startRing, type RingOptions } from './index.js';
import { needsPattern } from './needs-pattern.js';

/** Where each tile starts in the period. In a ring of children, each child counts as a tile. */
function readStarts(ring: Element, plan: RingPlan, edges: number[]): Map<unknown, number> {
  if (!plan.isChildren) return tileStarts(plan.tiles, edges);
  const children = [...ring.querySelector('.rps-content')!.children] as HTMLElement[];
  return new Map(
    children.map((child) => [child, (plan.axis === 'x' ? child.offsetLeft : child.offsetTop) ?? 0]),
  );
}

/** To measure at every load would lay a long list out once for each of its images. */
function watchImages(ring: Element, remeasure: () => void): Cleanup {
  let awaited: HTMLImageElement | undefined;
  function onSettle({ type }: Event): void {
    if (ring.hasAttribute('data-ready')) return void (type === 'error' && remeasure());
    if (awaited?.isConnected && !awaited.complete) return;
    remeasure();
    awaited = [...ring.firstElementChild!.querySelectorAll<HTMLImageElement>('img.rps-art')]
      .filter((image) => !image.complete)
      .pop();
  }
  return combine(listen(ring, 'load', onSettle, true), listen(ring, 'error', onSettle, true));
}

export function start(
  first: LayerSubject,
  layer: Store<LayerSubject>,
  options?: RingOptions,
): Cleanup {
  const pane = first.box.current!.firstElementChild!;
  if (first.isSingle && first.arrival) scrollToDrift(pane, bodyOf(layer));
  return combine(
    startRing(first, layer, { ...options, needsPattern, startsOf: readStarts, fit: fitToBox }),
    watchImages(pane.firstElementChild!, stageOf(first.scene).remeasure),
  );
}
