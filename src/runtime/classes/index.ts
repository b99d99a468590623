/** Makes way for what the site's own class does to a layer or a scene: its `animation`, and a layer's blending and order. */
import { effectsOf } from '../parts.js';
import { report } from '../run-features.js';
import type { Subject } from '../subject.js';
import type { Cleanup } from '../window/listen.js';
import { schedule } from '../window/scheduler.js';
import type { Store } from '../window/store.js';

const STACKING = ['zIndex', 'mixBlendMode'] as const;
type Stacking = Record<(typeof STACKING)[number], string>;

/** Inside a wrapper, a layer's blending and order would reach no other layer. Those in its `style` are on the wrappers already. */
function copyToWrappers(layer: HTMLElement, clip: HTMLElement, stacking?: Stacking): void {
  const fromClass = STACKING.filter((name) => !layer.style[name]);
  clip.toggleAttribute('data-stacked', !!stacking || fromClass.length < STACKING.length);
  for (const wrapper of [clip, clip.firstElementChild as HTMLElement]) {
    if (wrapper !== layer)
      for (const name of fromClass) wrapper.style[name] = stacking?.[name] ?? '';
  }
}

export function start<Own extends Subject>(
  { root, box = root, parts }: Own,
  store: Store<Own>,
): Cleanup {
  const layer = box.current!;
  const clip = box === root ? null : layer.closest<HTMLElement>('.rps-clip');
  const wasScripted = layer.hasAttribute('data-scripted');
  let stacking: Stacking | undefined;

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
      if (clip && (order || mixBlendMode !== 'normal')) stacking = { zIndex: order, mixBlendMode };
    },
    write() {
      layer.toggleAttribute('data-scripted', wasScripted);
      if (stacking) copyToWrappers(layer, clip!, stacking);
    },
  });
  return () => stacking && copyToWrappers(layer, clip!);
}
