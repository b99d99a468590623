import { Eye, EyeOff, GripVertical } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent } from 'react';
import { Button, GridList, GridListItem, useDragAndDrop } from 'react-aria-components';
import { depthOf } from '../../fields/defaults.js';
import { moveTo } from '../../model/edits.js';
import { isHiddenOn, nameOf, propsOn, type EditorLayer } from '../../model/scene.js';
import type { Editor } from '../../state/useEditor.js';
import { urlOf } from '../asset-url.js';
import { IconButton } from '../widgets.js';
import { KIND_ICONS } from './icons.js';

function Thumbnail({ layer: { kind, assets } }: { layer: EditorLayer }) {
  const Icon = KIND_ICONS[kind];
  return (
    <span className="pg-thumbnail">
      {kind === 'Image' ? <img src={urlOf(assets[0]!)} alt="" /> : <Icon />}
    </span>
  );
}

/** The nearest layer is at the top, as in a drawing program. */
export function LayerList({ editor }: { editor: Editor }) {
  const { scene, selected, scope, editLayers } = editor;
  const isHidden = (layer: EditorLayer) => isHiddenOn(layer, scope.screen);
  const depthHere = (layer: EditorLayer) =>
    depthOf({ ...layer, props: propsOn(layer, scope.screen) }, scene.props);

  const { dragAndDropHooks } = useDragAndDrop({
    isDisabled: scope.isOnlyHere,
    getItems: (ids) => [...ids].map((id) => ({ 'application/x-layer': String(id) })),
    onReorder({ keys, target }) {
      const layer = scene.layers.find(({ id }) => keys.has(id))!;
      const index = scene.layers
        .filter((other) => other !== layer)
        .findIndex(({ id }) => id === target.key);
      if (index < 0) return;
      editLayers((layers) =>
        moveTo(layers, layer.id, index + Number(target.dropPosition === 'before')),
      );
    },
  });

  function removeOnDelete({ key, target }: KeyboardEvent) {
    const row = (target as Element).closest<HTMLElement>('[data-key]');
    const focused = scene.layers.find(({ id }) => String(id) === row?.dataset.key);
    if (focused && (key === 'Delete' || key === 'Backspace')) editor.remove(focused);
  }

  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list
      .current!.querySelector(`[data-key="${selected?.id}"]`)
      ?.scrollIntoView({ block: 'nearest' });
  }, [selected?.id]);

  return (
    <div ref={list} className="pg-list" onKeyDown={removeOnDelete}>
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
            data-off={isHidden(layer) || undefined}
          >
            <Button slot="drag">
              <GripVertical />
            </Button>
            <Thumbnail layer={layer} />
            <span className="pg-name">{nameOf(layer)}</span>
            <span className="pg-depth">{depthHere(layer).toFixed(2)}</span>
            <IconButton
              icon={isHidden(layer) ? EyeOff : Eye}
              label={isHidden(layer) ? 'Show' : 'Hide'}
              onPress={() => editor.setHidden(layer, !isHidden(layer))}
            />
          </GridListItem>
        ))}
      </GridList>
    </div>
  );
}
