import { isRepeat, type LayerMotionProps } from './layer-rules.js';
import { isAxisValue, numberOr, readLength, readSize } from './values.js';

export interface LayerDefaults extends Pick<
  LayerMotionProps,
  'drift' | 'repeat' | 'bottom' | 'height'
> {
  depth: number;
}

/** The props, with the default for each that is missing or bad. */
export function fillDefaults<Props extends LayerMotionProps>(
  props: Props,
  defaults: LayerDefaults,
): Props {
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
