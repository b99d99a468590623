'use client';
/** The same components as in the DOM, which draw through the scene they are in, with this scene's types. */
import { forwardRef, useContext, type ForwardRefExoticComponent, type RefAttributes } from 'react';
import type { Group } from 'three';
import type { CloudsOptions } from '../../art/sky/clouds.js';
import {
  renderClouds,
  type CloudsProps as AnyCloudsProps,
} from '../../components/layer/CloudLayer.js';
import type { LayerProps as AnyLayerProps } from '../../components/layer/layer-props.js';
import { useLayer } from '../../components/layer/useLayer.js';
import { SceneContext } from '../../components/scene/context.js';
import type { LayerProps } from '../props.js';

type InCanvas<Props> = ForwardRefExoticComponent<Props & RefAttributes<Group>>;

export interface CloudsProps
  extends
    CloudsOptions,
    Pick<AnyCloudsProps, 'src' | 'sheet'>,
    Omit<LayerProps, 'src' | 'tiles' | 'onTileChange' | 'depthMap' | 'depthRange'> {}

function forDom({ depthMap: _map, depthRange: _range, visible, ...props }: LayerProps): object {
  const breakpoints = Object.entries(props.breakpoints ?? {}).map(([query, own]) => [
    query,
    forDom({ ...own }),
  ]);
  return {
    ...props,
    ...(visible != null && { hidden: !visible || (props as AnyLayerProps).hidden }),
    ...(breakpoints[0] && { breakpoints: Object.fromEntries(breakpoints) as object }),
  };
}

/** A layer written for WebGL may be drawn in the DOM, as its fallback. */
function useInAnyScene<Props>(props: Props): Props {
  return useContext(SceneContext)?.kind ? (forDom(props as LayerProps) as Props) : props;
}

/** One flat plane of a scene: an image, a list of tiles that repeats, or three objects. */
export const Layer = /* @__PURE__ */ forwardRef<HTMLDivElement, AnyLayerProps>(
  function Layer(props, ref) {
    return useLayer(useInAnyScene(props), ref);
  },
) as unknown as InCanvas<LayerProps>;

/** Clouds that drift without end. By default they fill the upper 40% of the scene, at depth 0.9 and drift −8. */
export const Clouds = /* @__PURE__ */ forwardRef<HTMLDivElement, AnyCloudsProps>(
  function Clouds(props, ref) {
    return renderClouds(useInAnyScene(props), ref);
  },
) as unknown as InCanvas<CloudsProps>;
