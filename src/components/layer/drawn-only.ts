import { fillWithDrawing } from '../../render/layer/fill-with-drawing.js';
import type { LayerKind } from './layer-kind.js';

export const DRAWN_ONLY: LayerKind = {
  fill: fillWithDrawing,
  load: () => import('../features/for-drawings.js').then((rows) => rows.run),
};
