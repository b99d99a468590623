/** Lazy loading goes by what is in view, and would leave art that motion brings in blank as it enters. */
import type { LayerSubject } from '../subject.js';
import { combine, type Cleanup } from '../window/listen.js';
import { watchNearness } from '../window/observer-pool.js';
import type { Watched } from '../window/store.js';
import { followArrivals } from './arrivals.js';

const LAZY = ':is(.rps-art,.rps-pane.rps-room img,.rps-cover img)[loading=lazy]';

export function start({ root, box, shape }: LayerSubject, store: Watched<LayerSubject>): Cleanup {
  const layer = box.current!;
  let isNear = false;

  function load(): void {
    if (!isNear) return;
    // A ring's background waits in the style sheet, and once it has been near it has loaded.
    layer
      .querySelector<HTMLElement>(':scope>.rps-lazy')
      ?.style.setProperty('content-visibility', 'visible');
    const images = layer.querySelectorAll<HTMLImageElement>(LAZY);
    // A hidden layer downloads nothing.
    if (!images.length || getComputedStyle(layer).display === 'none') return;
    for (const image of images) image.loading = 'eager';
  }
  const additions = new MutationObserver(load);
  additions.observe(layer, { childList: true, subtree: true });
  const welcome = followArrivals(store, layer);
  welcome();
  return combine(
    store.subscribe(load),
    store.subscribe(welcome),
    () => shape.set({ ...shape.get(), show: undefined }),
    watchNearness(root.current!, (near) => {
      isNear = near;
      load();
    }),
    () => additions.disconnect(),
  );
}
