import { defaultsOf, depthOf } from './defaults.js';
import { createLayer, type EditorLayer, type LocalImage } from './scene.js';

/** Each edit gives a new list, in paint order, and leaves the old one for undo. */
type Layers = EditorLayer[];

export function update(layers: Layers, id: number, changes: Partial<EditorLayer>): Layers {
  return layers.map((layer) => (layer.id === id ? { ...layer, ...changes } : layer));
}

export function withProp<T extends Pick<EditorLayer, 'props'>>(
  owner: T,
  prop: string,
  value: unknown,
): T {
  return { ...owner, props: { ...owner.props, [prop]: value } };
}

/** Puts a layer in front of all that are as far away as it is, so that a new sky hides no hills. */
export function insertByDepth(layers: Layers, layer: EditorLayer): Layers {
  const behind = layers.findLastIndex((other) => depthOf(other) >= depthOf(layer));
  return layers.toSpliced(behind + 1, 0, layer);
}

export function moveTo(layers: Layers, layer: EditorLayer, index: number): Layers {
  return layers.filter(({ id }) => id !== layer.id).toSpliced(index, 0, layer);
}

/** Evenly from the horizon to the page. */
export function spreadDepths(layers: Layers): Layers {
  const steps = Math.max(1, layers.length - 1);
  return layers.map((layer, index) =>
    withProp(layer, 'depth', Math.round(100 * (1 - index / steps)) / 100),
  );
}

/** For art that is numbered from near to far: the layers swap places, and the depths stay. */
export function reverse(layers: Layers): Layers {
  return layers
    .toReversed()
    .map((layer, index) => withProp(layer, 'depth', depthOf(layers[index]!)));
}

/** A seed of at most three digits, and never the one it replaces. */
export function otherSeed(seed: unknown = 1): number {
  return ((Number(seed) + Math.floor(Math.random() * 998)) % 999) + 1;
}

export function shuffleSeeds(layers: Layers): Layers {
  return layers.map((layer) =>
    'seed' in defaultsOf(layer) ? withProp(layer, 'seed', otherSeed(layer.props.seed)) : layer,
  );
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/**
 * New images become layers in file-name order, the first furthest. A name that the scene already
 * has replaces that art, since in the code the two would be one path.
 */
export function addImages(layers: Layers, images: LocalImage[]): Layers {
  const named = new Map(images.map((image) => [image.name, image]));
  const kept = layers.map((layer) =>
    layer.image ? { ...layer, image: named.get(layer.image.name) ?? layer.image } : layer,
  );
  const added = [...named.values()]
    .filter((image) => !kept.some((layer) => layer.image === image))
    .sort((a, b) => byName(a.name, b.name))
    .map((image) => createLayer('Image', {}, image));
  // One image in front of others belongs with the page, which is the default depth.
  return [...kept, ...(kept.length && added.length === 1 ? added : spreadDepths(added))];
}
