import type { PieceProps } from '../react/ArtLayer.js';

/** A piece's props with the defaults of a band: it repeats along the scene's bottom edge. */
export function asBand(layer: PieceProps, depth: number, height: string): PieceProps {
  return {
    ...layer,
    depth: layer.depth ?? depth,
    repeat: layer.repeat ?? 'x',
    bottom: layer.bottom ?? 0,
    // Given only a top, a band reaches down to the bottom.
    height: layer.height ?? (layer.top === undefined ? height : undefined),
  };
}
