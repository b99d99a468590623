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
  /** The file's own picture, and a word for the user, where the pieces do not add up to it. */
  flat?: Piece;
  note?: string;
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
  /** Pieces with the same value here belong together, and get one depth. */
  group?: object;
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

export function arrangePainting({ size, pieces, flat }: Painting): Arrangement {
  const pixelated = pieces.filter(({ isPixelArt }) => isPixelArt).length > pieces.length / 2;
  const groups = [...new Set(pieces.map((piece) => piece.group ?? piece))];

  function toLayer({ name, asset, rect, hidden, opacity = 1, blend }: Piece, depth: number) {
    const props = withoutUnset({
      depth,
      ...boxOf(rect, size),
      opacity: opacity < 1 ? Math.round(opacity * 100) / 100 : undefined,
      blend: blend === 'normal' ? undefined : blend,
      pixelated: pixelated || undefined,
      artboard: true,
    });
    return {
      ...createLayer('Image', props, [asset]),
      name: name.slice(0, MAX_NAME_LENGTH),
      hidden,
    };
  }

  const depthOf = (piece: Piece) => evenDepth(groups.indexOf(piece.group ?? piece), groups.length);
  return {
    layers: pieces.map((piece) => toLayer(piece, depthOf(piece))),
    artboard: size,
    flat: flat && toLayer(flat, 1),
  };
}
