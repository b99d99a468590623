/** The same components as in the DOM, which draw through the scene they are in, with this scene's types. */
import type { ForwardRefExoticComponent, RefAttributes } from 'react';
import type { Group } from 'three';
import type { CloudsOptions } from '../../art/sky/clouds.js';
import {
  Clouds as AnyClouds,
  type CloudsProps as AnyCloudsProps,
} from '../../components/layer/Clouds.js';
import { Layer as AnyLayer } from '../../components/layer/Layer.js';
import type { LayerProps } from '../props.js';

type InCanvas<Props> = ForwardRefExoticComponent<Props & RefAttributes<Group>>;

export interface CloudsProps
  extends
    CloudsOptions,
    Pick<AnyCloudsProps, 'src' | 'sheet'>,
    Omit<LayerProps, 'src' | 'tiles' | 'onTileChange' | 'depthMap' | 'depthRange'> {}

/** One flat plane of a scene: an image, a ring of tiles, or three objects. */
export const Layer = AnyLayer as unknown as InCanvas<LayerProps>;

/** A ring of drifting clouds. Defaults: depth 0.9, drift −8, the upper 40% of the scene. */
export const Clouds = AnyClouds as unknown as InCanvas<CloudsProps>;
