/** The rows of the table of features that only a ring can need. They are here so that other pages do not download them. */
import { follow, type Feature } from '../run-features.js';
import type { LayerSubject } from '../subject.js';
import { onceEach } from '../window/listen.js';
import type { Store } from '../window/store.js';
import { start as startTiles } from './tiles.js';

const FOR_RINGS: Feature<LayerSubject>[] = [
  {
    needs: ({ plan, isSingle, tracks }) =>
      plan && (isSingle || !plan.isLong) && [isSingle, !tracks.art[0]],
    start: startTiles,
  },
  {
    needs: ({ plan, isSingle, tracks }) => plan?.isLong && !isSingle && [!tracks.art[0]],
    load: () => import('./long.js'),
  },
  {
    needs: ({ plan }) => plan?.isReadable && plan.axis,
    load: () => import('../copies/index.js'),
  },
  {
    needs: ({ plan, pattern, props }) => plan && pattern && [pattern, plan.tiles, props.align],
    load: () => import('../pattern/index.js'),
  },
  {
    needs: ({ plan, props }) => plan && !!props.onTileChange,
    load: () => import('../tile-change/index.js'),
  },
];

/** Once for each layer, as the rows stop and start by themselves from then on. */
const followRows = /* @__PURE__ */ onceEach((layer: Store<LayerSubject>) => {
  for (const feature of FOR_RINGS) follow(feature, layer);
  // Each row looks at the layer when its store changes.
  layer.set({ ...layer.get() });
  return true;
});

export function start(_: LayerSubject, layer: Store<LayerSubject>): void {
  followRows(layer);
}
