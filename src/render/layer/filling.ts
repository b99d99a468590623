import type { ReactNode } from 'react';
import type { LayerArt } from '../../model/layer-rules.js';
import type { RingPlan, RingShape } from '../../model/ring-plan.js';
import type { LayerImageProps } from '../image.js';
import type { Arrival, Stillness } from '../../model/still.js';
import type { LayerModel, Wrappers } from './layer-styles.js';

/** All that is known of a layer once its box is styled. */
export interface LayerBox extends LayerModel {
  props: LayerImageProps & {
    art: LayerArt<ReactNode>;
    children?: ReactNode;
    align?: string;
    fit?: string;
    repeat?: unknown;
    pauseOnHover?: boolean;
    'aria-hidden'?: unknown;
  };
  /** For a ring. */
  plan?: RingPlan<ReactNode>;
  shape: RingShape;
  wrappers: Wrappers;
  /** The URLs of its images that the app has been told of. */
  reported: Set<string>;
  still: Stillness;
  hasFailed: boolean;
  /** The scene's unanswered breakpoints that turn its scroll off. */
  unscrolled: string[];
}

export interface Filled {
  content: ReactNode;
  /** CSS that layers of its kind share, and CSS of its own. */
  sheets?: [string, string?];
  /** For its pane. */
  className?: string | false;
  arrival?: Arrival;
  /** A ring is drawn as one copy that stands still. */
  isSingle?: boolean;
}

/** Makes what goes in a layer's box. */
export type Filling = (box: LayerBox) => Filled;

/** Whether a layer holds the user's elements. */
export function holdsElements(props: LayerBox['props']): boolean {
  return props.children != null || props.art.tiles.some((tile) => 'node' in tile);
}
