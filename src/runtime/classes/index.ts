/** Makes way for what the site's own class does to a layer: its `animation`, its blending and its order. */
import { report } from '../run-features.js';
import type { LayerSubject } from '../subject.js';
import type { Cleanup } from '../window/listen.js';
import { schedule } from '../window/scheduler.js';
import type { Store } from '../window/store.js';

export function start({ box, rules }: LayerSubject, store: Store<LayerSubject>): Cleanup {
  const layer = box.current!;
  const clip = layer.closest('.rps-clip')!;
  // Inside a wrapper, a layer's blending and order would reach no other layer.
  const outermost = clip.firstElementChild as HTMLElement;
  const wasScripted = layer.hasAttribute('data-scripted');
  let stacking: { zIndex: string; mixBlendMode: string } | undefined;

  function stack(style: object, isStacked: boolean): void {
    clip.toggleAttribute('data-stacked', isStacked);
    if (outermost !== layer) Object.assign(outermost.style, style);
  }

  // With our own animation out of the way, the site's shows.
  // What plays once must not be restarted, and is over soon.
  const playsOnce = rules.keyframes.some(({ once }) => once);
  layer.toggleAttribute('data-scripted', wasScripted || !playsOnce);
  schedule({
    read() {
      const { animationName, zIndex, mixBlendMode } = getComputedStyle(layer);
      report(store, 'hasOwnAnimation', !playsOnce && animationName !== 'none');
      const order = /^(auto|-1)$/.test(zIndex) ? '' : zIndex;
      const isNews = (order || mixBlendMode !== 'normal') && !clip.hasAttribute('data-stacked');
      if (isNews) stacking = { zIndex: order, mixBlendMode };
    },
    write() {
      layer.toggleAttribute('data-scripted', wasScripted);
      if (stacking) stack(stacking, true);
    },
  });
  return () => stacking && stack({ zIndex: '', mixBlendMode: '' }, false);
}
