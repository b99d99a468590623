import type { PieceProps } from '../../components/layer/DrawnLayer.js';
import { withDefaults } from '../../components/layer/layer-props.js';

/** A piece's props with the defaults of a band: it repeats along the scene's bottom edge. */
export function asBand(
  component: string,
  layer: PieceProps,
  depth: number,
  height: string,
): PieceProps {
  return withDefaults(component, layer, { depth, height, repeat: 'x', bottom: 0 });
}
