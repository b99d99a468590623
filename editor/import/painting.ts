import { BLEND_MODES } from '../fields/layer-fields.js';
import { BOX_AXES, type Rect } from '../model/box.js';
import { evenDepth } from '../model/edits.js';
import {
  createLayer,
  MAX_NAME_LENGTH,
  withoutUnset,
  type Asset,
  type Props,
  type Size,
} from '../model/scene.js';
import type { Arrangement } from './arrange.js';

/** A layered file, cut apart. Its pieces are in paint order, and trimmed to their paint. */
export interface Painting {
  size: Size;
  pieces: Piece[];
  /** Layers with effects or adjustments, which only their own program can draw. */
  inexact?: string[];
}

export interface Piece {
  name: string;
  asset: Asset;
  rect: Rect;
  hidden?: boolean;
  opacity?: number;
  /** As CSS names it. */
  blend?: string;
  isPixelArt?: boolean;
}

/** A piece is anchored to each edge that it touches, so that no motion pulls it away from one. */
function boxOf(rect: Rect, size: Size): Props {
  const box: Props = {};
  let touches = false;
  for (const names of Object.values(BOX_AXES)) {
    const [start, length] = [rect[names.start], rect[names.size]];
    const [atStart, atEnd] = [start <= 0, start + length >= size[names.size]];
    touches ||= atStart || atEnd;
    if (atStart && atEnd) continue;
    Object.assign(box, atEnd ? { [names.end]: 0 } : { [names.start]: start }, {
      [names.size]: length,
    });
  }
  return touches ? box : { fit: 'contain', ...box };
}

export function arrangePainting({ size, pieces }: Painting): Arrangement {
  const pixelated = pieces.filter(({ isPixelArt }) => isPixelArt).length > pieces.length / 2;
  const layers = pieces.map(({ name, asset, rect, hidden, opacity = 1, blend }, index) => {
    const props = withoutUnset({
      depth: evenDepth(index, pieces.length),
      ...boxOf(rect, size),
      opacity: opacity < 1 ? Math.round(opacity * 100) / 100 : undefined,
      blend: Object.values(BLEND_MODES).find((mode) => mode === blend && mode !== 'normal'),
      pixelated: pixelated || undefined,
      artboard: true,
    });
    return {
      ...createLayer('Image', props, [asset]),
      name: name.slice(0, MAX_NAME_LENGTH),
      hidden,
    };
  });
  return { layers, artboard: size };
}
