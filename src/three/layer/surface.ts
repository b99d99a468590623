import type { ReactNode, Ref } from 'react';
import type { Group } from 'three';
import type { LayerArt } from '../../model/layer-rules.js';
import type { Pane, Layout, Rect } from './layout.js';
import type { Pose } from './pose.js';
import type { LayerProps } from '../props.js';
import type { Quad } from './quad.js';

/** A layer's props, with the art already read. */
export interface SurfaceProps extends Omit<LayerProps, 'src' | 'tiles'> {
  art: LayerArt<ReactNode>;
  rootRef?: Ref<Group>;
}

/** What a layer shows: pictures, or a shader. */
export interface Surface {
  quad: Quad;
  /** Undefined while there is nothing to lay out, or its size is not known. */
  layOut: (pane: Pane) => Layout | undefined;
  /** Numbers beside the pose that change what is drawn. */
  state: () => number[];
  /** Gets ready for a frame. Returns the part of the art that `place` spans, if it can be drawn. */
  prepare: (layout: Layout, pane: Pane, pose: Pose) => Rect | undefined;
  /** Frees the GPU's memory. The next frame makes again what it needs. */
  release: () => void;
}
