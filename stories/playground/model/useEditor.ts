import { useState } from 'react';
import { addImages, insertByDepth, update, withProp } from './edits.js';
import { ADDABLE, startFrom, type Preset } from './presets.js';
import { explainRefusal, readImages } from './read-images.js';
import { createLayer, newId, type EditorLayer, type Kind } from './scene.js';
import { useHistory } from './useHistory.js';

export type Editor = ReturnType<typeof useEditor>;

/** The scene being edited, the selected layer, and all that can be done to them. */
export function useEditor(preset: Preset) {
  const { present: scene, change, ...history } = useHistory(() => startFrom(preset));
  const [selectedId, select] = useState<number>();
  const [problem, setProblem] = useState('');
  const selected = scene.layers.find(({ id }) => id === selectedId) ?? scene.layers.at(-1);

  function editLayers(edit: (layers: EditorLayer[]) => EditorLayer[], topic?: string) {
    change((last) => ({ ...last, layers: edit(last.layers) }), topic);
  }

  return {
    ...history,
    scene,
    selected,
    select,
    problem,
    setProblem,
    editLayers,
    start: (from: Preset) => change(() => startFrom(from)),
    setSceneProp(prop: string, value: unknown) {
      change((last) => withProp(last, prop, value), prop);
    },
    setLayerProp(layer: EditorLayer, prop: string, value: unknown) {
      const changed = withProp(layer, prop, value);
      editLayers((layers) => update(layers, layer.id, changed), `${layer.id} ${prop}`);
    },
    add(kind: Kind) {
      const layer = createLayer(kind, ADDABLE[kind]);
      editLayers((layers) => insertByDepth(layers, layer));
      select(layer.id);
    },
    duplicate(layer: EditorLayer) {
      const copy = { ...layer, id: newId() };
      editLayers((layers) => layers.toSpliced(layers.indexOf(layer) + 1, 0, copy));
      select(copy.id);
    },
    remove(layer: EditorLayer) {
      const index = scene.layers.indexOf(layer);
      editLayers((layers) => layers.toSpliced(index, 1));
      select((scene.layers[index - 1] ?? scene.layers[1])?.id);
    },
    async addFiles(files: File[]) {
      const { images, refused } = await readImages(files);
      setProblem(refused.length ? explainRefusal(refused) : '');
      if (!images.length) return;
      editLayers((layers) => addImages(layers, images));
      select(undefined);
    },
  };
}
