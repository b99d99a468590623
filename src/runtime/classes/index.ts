/** Makes way for what the site's own class does to a layer or a scene: its `animation`, and a layer's blending and order. */
import { effectsOf } from '../parts.js';
import { report } from '../run-features.js';
import type { Subject } from '../subject.js';
import type { Cleanup } from '../window/listen.js';
import { schedule } from '../window/scheduler.js';
import type { Store } from '../window/store.js';

export function start<Own extends Subject>(
  { root, box = root, parts }: Own,
  store: Store<Own>,
): Cleanup {
  const layer = box.current!;
  const clip = box === root ? null : layer.closest<HTMLElement>('.rps-clip');
  // Inside a wrapper, a layer's blending and order would reach no other layer.
  const outermost = clip?.firstElementChild as HTMLElement;
  const wasScripted = layer.hasAttribute('data-scripted');
  let stacking: { zIndex: string; mixBlendMode: string } | undefined;

  function stack(style: object, isStacked: boolean): void {
    clip!.toggleAttribute('data-stacked', isStacked);
    for (const wrapper of [clip, outermost]) {
      if (wrapper !== layer) Object.assign(wrapper!.style, style);
    }
  }

  // With our own animation out of the way, the site's shows.
  // What plays once must not be restarted, and is over soon.
  const playsOnce = effectsOf(parts).some(({ once }) => once);
  layer.toggleAttribute('data-scripted', wasScripted || !playsOnce);
  schedule({
    read() {
      const style = getComputedStyle(layer);
      const { animationName, zIndex, mixBlendMode } = style;
      report(store, 'hasOwnAnimation', !playsOnce && animationName !== 'none');
      // The scene itself may have lowered the layer.
      const order = ['auto', style.getPropertyValue('--rps-under')].includes(zIndex) ? '' : zIndex;
      const isNews =
        (order || mixBlendMode !== 'normal') && clip?.hasAttribute('data-stacked') === false;
      if (isNews) stacking = { zIndex: order, mixBlendMode };
    },
    write() {
      layer.toggleAttribute('data-scripted', wasScripted);
      if (stacking) stack(stacking, true);
    },
  });
  return () => stacking && stack({ zIndex: '', mixBlendMode: '' }, false);
}
