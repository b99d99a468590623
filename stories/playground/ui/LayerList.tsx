import { Eye, EyeOff, GripVertical } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { Button, GridList, GridListItem, useDragAndDrop } from 'react-aria-components';
import { depthOf } from '../model/defaults.js';
import { moveTo, update } from '../model/edits.js';
import { nameOf, type EditorLayer } from '../model/scene.js';
import type { Editor } from '../model/useEditor.js';
import { KIND_ICONS } from './icons.js';
import { IconButton } from './widgets.js';

function Thumbnail({ layer: { kind, image } }: { layer: EditorLayer }) {
  const Icon = KIND_ICONS[kind];
  return <span className="pg-thumbnail">{image ? <img src={image.url} alt="" /> : <Icon />}</span>;
}

/** The nearest layer is at the top, as in a drawing program. */
export function LayerList({ editor }: { editor: Editor }) {
  const { scene, selected, editLayers } = editor;

  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (ids) => [...ids].map((id) => ({ 'application/x-layer': String(id) })),
    onReorder({ keys, target }) {
      const layer = scene.layers.find(({ id }) => keys.has(id))!;
      const index = scene.layers
        .filter((other) => other !== layer)
        .findIndex(({ id }) => id === target.key);
      if (index < 0) return;
      editLayers((layers) =>
        moveTo(layers, layer, index + Number(target.dropPosition === 'before')),
      );
    },
  });

  function removeOnDelete({ key }: KeyboardEvent) {
    if (selected && (key === 'Delete' || key === 'Backspace')) editor.remove(selected);
  }

  return (
    <div className="pg-list" onKeyDown={removeOnDelete}>
      <GridList
        aria-label="Layers, nearest first"
        selectionMode="single"
        selectionBehavior="replace"
        disallowEmptySelection
        selectedKeys={selected ? [selected.id] : []}
        onSelectionChange={([id]) => editor.select(id as number)}
        dragAndDropHooks={dragAndDropHooks}
        renderEmptyState={() => <p className="pg-note">No layers yet.</p>}
      >
        {scene.layers.toReversed().map((layer) => (
          <GridListItem
            key={layer.id}
            id={layer.id}
            textValue={nameOf(layer)}
            data-off={layer.hidden || undefined}
          >
            <Button slot="drag">
              <GripVertical />
            </Button>
            <Thumbnail layer={layer} />
            <span className="pg-name">{nameOf(layer)}</span>
            <span className="pg-depth">{depthOf(layer).toFixed(2)}</span>
            <IconButton
              icon={layer.hidden ? EyeOff : Eye}
              label={layer.hidden ? 'Show' : 'Hide'}
              onPress={() =>
                editLayers((layers) => update(layers, layer.id, { hidden: !layer.hidden }))
              }
            />
          </GridListItem>
        ))}
      </GridList>
    </div>
  );
}
