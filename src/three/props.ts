import type { ReactNode } from 'react';
import type { Breakpoints } from '../model/breakpoints.js';
import type { ImageSource } from '../model/content.js';
import type { LayerArtProps } from '../components/layer/layer-props.js';
import type { LayerImageProps } from '../render/image.js';
import type { SceneProps } from '../components/scene/useSceneValue.js';

export interface Haze {
  /** Any CSS colour. @default "#fff" */
  color?: string;
  /** The share of that colour at depth 1, from 0 to 1. Depth 0 has none. @default 0.5 */
  amount?: number;
}

export interface DepthOfField {
  /** The depth that is sharp. @default 0 */
  depth?: number;
  /** The blur's radius in pixels, one unit of depth away from it. At most 100. @default 8 */
  blur?: number;
}

export interface ParallaxSceneProps extends Omit<SceneProps, 'nonce'> {
  /** Fades each layer towards a colour, by its depth. By default there is none. */
  haze?: Haze;
  /** Blurs each layer by its distance from one depth. By default everything is sharp. */
  depthOfField?: DepthOfField;
  /** Props that apply under a media query, the later key winning. At most 6 queries. */
  breakpoints?: Breakpoints<Omit<ParallaxSceneProps, 'breakpoints' | 'children'>>;
  /** Layers and three objects, painted in this order. */
  children?: ReactNode;
}

/** What every kind of layer hands to its `Group`. */
export interface GroupProps {
  /** The name of the layer's `Group`. By default it has none. */
  name?: string;
  /** Whether the layer and its children are drawn. @default true */
  visible?: boolean;
}

export interface LayerProps
  extends LayerArtProps, GroupProps, Pick<LayerImageProps, 'priority' | 'srcSet' | 'sizes'> {
  /**
   * Three objects, in your world's units. They move with the layer, and repeat when it does.
   *
   * They stand around the centre of its box or its `align` point, and ignore its opacity, clipping, haze and
   * blur. Each copy, of up to 1,000, is mounted by itself, so keep a ref to an object inside its own
   * component.
   */
  children?: ReactNode;
  /** Leaves the layer out, so that it downloads nothing. @default false */
  hidden?: boolean;
  /** Props that apply under a media query, the later key winning. At most 6 queries. */
  breakpoints?: Breakpoints<Omit<LayerProps, 'breakpoints' | 'children'>>;
  /** A grey picture that fits `src`: white is near and black is far. By default the layer is flat. */
  depthMap?: ImageSource;
  /**
   * How much deeper than the layer's `depth` the black of `depthMap` lies, 0 to 2.
   *
   * The background stretches by up to `depthRange × sway` pixels, so lower either if that shows.
   * @default 1
   */
  depthRange?: number;
  /** As on an image. WebGL can only draw images that allow CORS. @default "anonymous" */
  crossOrigin?: 'anonymous' | 'use-credentials' | '';
  /** Called once for each image that loads, with the image's own event. */
  onLoad?: (event: Event) => void;
  /** Called once for each image that fails. */
  onError?: (event: Event) => void;
}
