import { useState } from 'react';
import { KINDS, type Kind } from '../fields/kinds.js';
import { insertByDepth, update, withProps } from '../model/edits.js';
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

/** The open scene, its selected layer, and the edits. With a `screen`, props change for it alone. */
export function useEditor(workspace: Workspace, notices: Notices, screen?: Screen) {
  const { history } = workspace.open!;
  const scene = history.present;
  const [selectedId, select] = useState<number>();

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

  return {
    workspace,
    notices,
    scene,
    screen,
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
    setSceneProp(prop: string, value: unknown) {
      change((last) => withProps(last, { [prop]: value }, screen), prop);
    },
    setLayerProps(layer: EditorLayer, changes: Props) {
      editLayer(layer, (last) => withProps(last, changes, screen), Object.keys(changes).join());
    },
    add(kind: Kind) {
      const layer = createLayer(kind, KINDS[kind].start);
      editLayers((layers) => insertByDepth(layers, layer));
      select(layer.id);
    },
    duplicate(layer: EditorLayer) {
      const copy = { ...layer, id: newLayerId() };
      editLayers((layers) => layers.toSpliced(layers.indexOf(layer) + 1, 0, copy));
      select(copy.id);
    },
    remove(layer: EditorLayer) {
      const index = scene.layers.indexOf(layer);
      editLayers((layers) => layers.filter(({ id }) => id !== layer.id));
      if (layer.id === selectedId) select((scene.layers[index - 1] ?? scene.layers[1])?.id);
    },
  };
}
