import { useState } from 'react';
import { KINDS, type Kind } from '../fields/kinds.js';
import { insertByDepth, update, withHidden, withPropsIn } from '../model/edits.js';
import { endStep, record, redo, undo } from '../model/history.js';
import {
  createLayer,
  MAX_LAYERS,
  newLayerId,
  type EditorLayer,
  type EditorScene,
  type Props,
  type Screen,
} from '../model/scene.js';
import type { Notices } from './useNotice.js';
import type { Workspace } from './useWorkspace.js';

export type Editor = ReturnType<typeof useEditor>;

/** The open scene, its selected layer, and the edits. `screen` is the one in the preview. */
export function useEditor(workspace: Workspace, notices: Notices, screen?: Screen) {
  const { history } = workspace.open!;
  const scene = history.present;
  const [selectedId, select] = useState<number>();
  // The switch is for one screen of one scene, and is off in any other.
  const here = `${workspace.open!.id} ${screen}`;
  const [onlyIn, setOnlyIn] = useState<string>();
  const scope = { screen, isOnlyHere: onlyIn === here };

  /** Changes to one `topic` within a gesture, as from dragging a slider, are one step of undo. */
  function change(edit: (scene: EditorScene) => EditorScene, topic?: string) {
    const next = edit(workspace.latest().history.present);
    if (next.layers.length > MAX_LAYERS)
      notices.warn(`A scene can have up to ${MAX_LAYERS} layers.`);
    else workspace.changeHistory((last) => record(last, next, topic));
  }
  function editLayers(edit: (layers: EditorLayer[]) => EditorLayer[], topic?: string) {
    change((last) => ({ ...last, layers: edit(last.layers) }), topic);
  }
  function editLayer(
    { id }: EditorLayer,
    edit: (layer: EditorLayer) => EditorLayer,
    topic?: string,
  ) {
    editLayers((layers) => update(layers, id, edit), topic && `${id} ${topic}`);
  }
  const setHidden = (layer: EditorLayer, hidden: boolean) =>
    editLayer(layer, (last) => withHidden(last, hidden, scope));
  /** A layer that is added for one screen is hidden on the wider ones. */
  const inScope = (layer: EditorLayer) =>
    scope.isOnlyHere ? withHidden({ ...layer, hidden: true }, false, scope) : layer;

  return {
    workspace,
    notices,
    scene,
    scope,
    setOnlyHere: (isOn: boolean) => setOnlyIn(isOn ? here : undefined),
    selected: scene.layers.find(({ id }) => id === selectedId),
    select,
    change,
    editLayers,
    editLayer,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    undo: () => workspace.changeHistory(undo),
    redo: () => workspace.changeHistory(redo),
    endStep: () => workspace.changeHistory(endStep),
    setHidden,
    setSceneProps(changes: Props) {
      change((last) => withPropsIn(last, changes, scope), Object.keys(changes).join());
    },
    setLayerProps(layer: EditorLayer, changes: Props) {
      editLayer(layer, (last) => withPropsIn(last, changes, scope), Object.keys(changes).join());
    },
    add(kind: Kind) {
      const layer = inScope(createLayer(kind, KINDS[kind].start));
      editLayers((layers) => insertByDepth(layers, layer));
      select(layer.id);
    },
    duplicate({ id }: EditorLayer) {
      const copyId = newLayerId();
      editLayers((layers) =>
        layers.flatMap((layer) =>
          layer.id === id ? [layer, inScope({ ...layer, id: copyId })] : layer,
        ),
      );
      select(copyId);
    },
    remove(layer: EditorLayer) {
      if (scope.isOnlyHere) return setHidden(layer, true);
      const index = scene.layers.indexOf(layer);
      editLayers((layers) => layers.filter(({ id }) => id !== layer.id));
      if (layer.id === selectedId) select((scene.layers[index - 1] ?? scene.layers[1])?.id);
    },
  };
}
