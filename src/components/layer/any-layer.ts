import { fillWithAnything } from '../../render/layer/fill-with-anything.js';
import type { LayerKind } from './layer-kind.js';

export const ANY_LAYER: LayerKind = {
  fill: fillWithAnything,
  load: () => import('../features/for-scenes.js').then((rows) => rows.run),
};
