import { depthOf } from '../fields/defaults.js';
import { KINDS } from '../fields/kinds.js';
import { withoutUnset, type Editable, type EditorLayer, type Props, type Screen } from './scene.js';

/** Each edit gives a new list, in paint order, and leaves the old one for undo. */
type Layers = EditorLayer[];

export function update(layers: Layers, id: number, edit: (layer: EditorLayer) => EditorLayer) {
  return layers.map((layer) => (layer.id === id ? edit(layer) : layer));
}

/** Sets props for every screen, or for one alone. `undefined` takes a prop away. */
export function withProps<T extends Editable>(owner: T, changes: Props, screen?: Screen): T {
  const part = screen ?? 'props';
  return { ...owner, [part]: withoutUnset({ ...owner[part], ...changes }) };
}

/** Puts a layer in front of all that are as far away as it is, so that a new sky hides no hills. */
export function insertByDepth(layers: Layers, layer: EditorLayer): Layers {
  const behind = layers.findLastIndex((other) => depthOf(other) >= depthOf(layer));
  return layers.toSpliced(behind + 1, 0, layer);
}

/** Each place in the stack keeps its depth, so a layer that comes forward comes nearer too. */
function reorder(layers: Layers, order: Layers): Layers {
  return order.map((layer, index) => {
    const depth = depthOf(layers[index]!);
    return depth === depthOf(layer) ? layer : withProps(layer, { depth });
  });
}

export function moveTo(layers: Layers, layer: EditorLayer, index: number): Layers {
  return reorder(layers, layers.filter(({ id }) => id !== layer.id).toSpliced(index, 0, layer));
}

export const reverse = (layers: Layers) => reorder(layers, layers.toReversed());

/** Evenly from the horizon to the page. */
export function evenDepth(index: number, count: number): number {
  return Math.round(100 * (1 - index / Math.max(1, count - 1))) / 100;
}

export function spreadDepths(layers: Layers): Layers {
  return layers.map((layer, index) => withProps(layer, { depth: evenDepth(index, layers.length) }));
}

/** A seed of at most three digits, and never the one it replaces. */
export function otherSeed(seed: unknown = 1): number {
  return ((Number(seed) + Math.floor(Math.random() * 998)) % 999) + 1;
}

export function shuffleSeeds(layers: Layers): Layers {
  return layers.map((layer) =>
    'seed' in KINDS[layer.kind].defaults
      ? withProps(layer, { seed: otherSeed(layer.props.seed) })
      : layer,
  );
}
