import type { Body } from '../../core/body.js';
import type { LayerRules } from '../../core/layer-rules.js';
import type { SceneContextValue } from '../../react/context.js';
import type { RendererLayerProps } from '../../react/layer-props.js';
import type { LayerStyles } from './useLayerStyles.js';

/** What a layer hands to the component that fills its box. */
export interface FillingProps {
  layer: RendererLayerProps;
  rules: LayerRules;
  styles: LayerStyles;
  body: Body;
  scene: SceneContextValue;
}
