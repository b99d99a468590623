import { isRepeat, type LayerMotionProps } from '../core/layer-rules.js';
import { isAxisValue, numberOr, readLength, readSize } from '../core/values.js';
import { checkLayerProps } from '../dev/checks.js';

export interface LayerDefaults extends Pick<
  LayerMotionProps,
  'drift' | 'repeat' | 'bottom' | 'height'
> {
  depth: number;
}

/** The props of clouds or scenery, with the component's own default for each that is missing or bad. */
export function withDefaults<Props extends LayerMotionProps>(
  component: string,
  props: Props,
  defaults: LayerDefaults,
): Props {
  if (process.env.NODE_ENV !== 'production') {
    checkLayerProps(component, { ...props, repeat: props.repeat ?? defaults.repeat });
  }
  const bottom = readLength(props.bottom) ?? defaults.bottom;
  const hasBothEdges = readLength(props.top) !== undefined && bottom !== undefined;
  return {
    ...props,
    depth: numberOr(props.depth, defaults.depth),
    drift: isAxisValue(props.drift) ? props.drift : defaults.drift,
    repeat: isRepeat(props.repeat) ? props.repeat : defaults.repeat,
    bottom,
    height: readSize(props.height) ?? (hasBothEdges ? undefined : defaults.height),
  };
}
