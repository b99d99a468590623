import type { EditorLayer, Props } from '../model/scene.js';
import { KINDS } from './kinds.js';
import { isSection } from './scene-fields.js';

type Described = Pick<EditorLayer, 'kind' | 'props'>;

/** A plain layer repeats on the axes that it drifts along. */
export function repeatFor(drift: unknown) {
  if (typeof drift !== 'object') return drift ? 'x' : false;
  return 'x' in drift! ? 'both' : 'y';
}

/** In a section, what covers its box is a `<ParallaxBackground>`, and the rest is in the flow. */
export function isBackground({ kind, props }: Described): boolean {
  return kind !== 'Headline' && props.fit !== 'contain';
}

/** Some defaults depend on a layer's other props: a box, for one, is set by two of three lengths. */
export function defaultsOf(layer: Described, scene: Props = {}): Props {
  const { kind, props } = layer;
  const own = KINDS[kind].defaults;
  const has = (prop: string) => (props[prop] ?? own[prop]) !== undefined;
  return {
    depth: isSection(scene) && isBackground(layer) ? 0.3 : 0,
    drift: 0,
    overscan: 1,
    loop: 0,
    range: [0, 1],
    easing: props.once ? 'ease-out' : 'linear',
    once: false,
    duration: 0.6,
    delay: 0,
    boost: 0,
    turnsRound: false,
    z: 0,
    lean: 0,
    glare: false,
    smooth: 0,
    scroll: 'cover',
    blend: 'normal',
    artboard: false,
    midground: false,
    hidden: false,
    repeat: repeatFor(props.drift),
    top: has('bottom') ? undefined : 0,
    left: has('right') ? undefined : 0,
    ...own,
    ...(has('top') && has('bottom') && { height: undefined }),
  };
}

export function depthOf(layer: Described, scene?: Props): number {
  return (layer.props.depth ?? defaultsOf(layer, scene).depth) as number;
}
