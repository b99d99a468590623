import { depthOf } from '../fields/defaults.js';
import { KINDS } from '../fields/kinds.js';
import { isComplete } from '../fields/scene-fields.js';
import { toPercentages } from './box.js';
import {
  isHiddenOn,
  screensOver,
  withoutUnset,
  type Editable,
  type EditorLayer,
  type EditorScene,
  type Props,
  type Screen,
  type Size,
} from './scene.js';

/** Each edit gives a new list, in paint order, and leaves the old one for undo. */
type Layers = EditorLayer[];

export function update(layers: Layers, id: number, edit: (layer: EditorLayer) => EditorLayer) {
  return layers.map((layer) => (layer.id === id ? edit(layer) : layer));
}

/** Sets props for every screen, or for one alone. `undefined` takes a prop away. */
export function withProps<T extends Editable>(owner: T, changes: Props, screen?: Screen): T {
  const part = screen ?? 'props';
  const props = withoutUnset({ ...owner[part], ...changes });
  return { ...owner, [part]: screen && !Object.keys(props).length ? undefined : props };
}

/** The screen in the preview, and whether edits are for it alone. */
export interface Scope {
  screen?: Screen;
  isOnlyHere?: boolean;
}

/** The screen that an edit goes to. An edit must show, so it changes a value that the screen has for itself. */
export function screenFor(owner: Editable, names: string[], { screen, isOnlyHere }: Scope) {
  if (isOnlyHere) return screen;
  return screensOver(screen).findLast((each) =>
    names.some((name) => owner[each]?.[name] !== undefined),
  );
}

export function withPropsIn<T extends Editable>(owner: T, changes: Props, scope: Scope): T {
  return withProps(owner, changes, screenFor(owner, Object.keys(changes), scope));
}

/** A layer's lengths on the artboard are the painting's pixels, on every screen. Off it they would change size. */
export function offArtboard(layer: EditorLayer, artboard: Size): EditorLayer {
  return [undefined, ...screensOver('phone')].reduce(
    (last, screen) =>
      withProps(last, toPercentages(last[screen ?? 'props'] ?? {}, artboard), screen),
    withProps(layer, { artboard: false }),
  );
}

/** Shows or hides a layer. One that no screen shows is left out of the code. */
export function withHidden(layer: EditorLayer, hidden: boolean, scope: Scope): EditorLayer {
  // The eye alone keeps what each screen says, for when the layer is shown again.
  const flagged = { ...layer, hidden: hidden || undefined };
  if (!scope.isOnlyHere && isHiddenOn(flagged, scope.screen) === hidden) return flagged;

  const screens = [undefined, ...screensOver('phone')];
  const changed = scope.isOnlyHere ? screens.slice(screens.indexOf(scope.screen)) : screens;
  const states = screens.map((screen) =>
    changed.includes(screen) ? hidden : isHiddenOn(layer, screen),
  );
  const isNeverShown = states.every(Boolean);
  // Each screen states only how it differs from the wider one.
  return screens.reduce<EditorLayer>(
    (last, screen, index) => {
      const differs = !isNeverShown && states[index] !== !!states[index - 1];
      return withProps(last, { hidden: differs ? states[index] : undefined }, screen);
    },
    { ...layer, hidden: isNeverShown || undefined },
  );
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

export function moveTo(layers: Layers, id: number, index: number): Layers {
  const from = layers.findIndex((layer) => layer.id === id);
  return reorder(layers, layers.toSpliced(from, 1).toSpliced(index, 0, layers[from]!));
}

export const reverse = (layers: Layers) => reorder(layers, layers.toReversed());

/** Evenly from the horizon to the page. */
export function evenDepth(index: number, count: number): number {
  return Math.round(100 * (1 - index / Math.max(1, count - 1))) / 100;
}

export function spreadDepths(layers: Layers, scope: Scope): Layers {
  return layers.map((layer, index) =>
    withPropsIn(layer, { depth: evenDepth(index, layers.length) }, scope),
  );
}

/** A seed of at most three digits, and never the one it replaces. */
export function otherSeed(seed: unknown = 1): number {
  return ((Number(seed) + Math.floor(Math.random() * 998)) % 999) + 1;
}

const isSeeded = ({ kind }: EditorLayer) => 'seed' in KINDS[kind].defaults;

export const hasSeeds = ({ props, layers }: EditorScene) =>
  isComplete(props) || layers.some(isSeeded);

export function shuffleSeeds(scene: EditorScene): EditorScene {
  const shuffled = <T extends Editable>(owner: T) =>
    withProps(owner, { seed: otherSeed(owner.props.seed) });
  return {
    ...(isComplete(scene.props) ? shuffled(scene) : scene),
    layers: scene.layers.map((layer) => (isSeeded(layer) ? shuffled(layer) : layer)),
  };
}
