import type { EditorLayer, Kind, Props } from './scene.js';

/** The library's defaults, which the inspector shows and the code leaves out. Tests hold them to it. */
export const SCENE_DEFAULTS: Props = {
  scroll: 'exit',
  focus: '50% 50%',
  velocity: 0,
  pointer: false,
  tilt: false,
  sway: 24,
};

const band = (depth: number, height: string) => ({
  seed: 1,
  depth,
  height,
  repeat: 'x',
  bottom: 0,
});

const OWN_DEFAULTS: Record<Kind, Props> = {
  Image: { fit: 'cover', mirror: false, pixelated: false },
  Headline: {},
  Clouds: {
    seed: 1,
    depth: 0.9,
    height: '40%',
    repeat: 'x',
    drift: -8,
    variant: 'soft',
    density: 0.5,
  },
  Sky: { seed: 1, depth: 1, orb: 'sun', orbSize: 0.11 },
  Stars: { seed: 1, depth: 1, repeat: 'both', density: 0.5 },
  Mountains: { ...band(0.8, '60%'), ruggedness: 0.5, snow: 0 },
  Hills: { ...band(0.5, '36%'), relief: 0.6, trees: 0.3 },
  Forest: { ...band(0.3, '26%'), density: 0.7, treeSize: 0.5 },
  Waves: { ...band(0.4, '35%'), swell: 0.5 },
  Skyline: { ...band(0.6, '50%'), towers: 0.5, windows: 0.5 },
};

/** A plain layer repeats on the axes that it drifts along. */
function repeatFor(drift: unknown) {
  if (typeof drift !== 'object') return drift ? 'x' : false;
  return 'x' in drift! ? 'both' : 'y';
}

/** Some defaults depend on a layer's other props: a box, for one, is set by two of three lengths. */
export function defaultsOf({ kind, props }: EditorLayer): Props {
  const own = OWN_DEFAULTS[kind];
  const has = (prop: string) => (props[prop] ?? own[prop]) !== undefined;
  return {
    depth: 0,
    drift: 0,
    opacity: 1,
    repeat: repeatFor(props.drift),
    top: has('bottom') ? undefined : 0,
    left: has('right') ? undefined : 0,
    ...own,
    ...(has('top') && has('bottom') && { height: undefined }),
  };
}

export function depthOf(layer: EditorLayer): number {
  return (layer.props.depth ?? defaultsOf(layer).depth) as number;
}

export function withoutDefaults(props: Props, defaults: Props): Props {
  return Object.fromEntries(
    Object.entries(props).filter(
      ([name, value]) => value !== undefined && value !== defaults[name],
    ),
  );
}
