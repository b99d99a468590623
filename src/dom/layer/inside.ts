import type { Body } from '../../core/body.js';
import type { LayerRules } from '../../core/layer-rules.js';
import type { SceneContextValue } from '../../react/context.js';
import type { RendererLayerProps } from '../../react/layer-props.js';

/** What a layer hands to the component that fills its box. */
export interface InsideProps {
  layer: RendererLayerProps;
  rules: LayerRules;
  body: Body;
  scene: SceneContextValue;
}
