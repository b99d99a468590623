import { ArrowDown, ArrowUp, CopyPlus, Trash2 } from 'lucide-react';
import { defaultsOf } from '../../fields/defaults.js';
import { SECTION_KINDS } from '../../fields/kinds.js';
import { sectionsOf } from '../../fields/layer-fields.js';
import { artboardOf, isSection } from '../../fields/scene-fields.js';
import { moveTo, offArtboard } from '../../model/edits.js';
import {
  MAX_NAME_LENGTH,
  nameOf,
  propsOn,
  type EditorLayer,
  type Props,
} from '../../model/scene.js';
import type { Editor } from '../../state/useEditor.js';
import { words } from '../inputs/readers.js';
import { TypedInput } from '../inputs/TypedInput.js';
import { IconButton } from '../widgets.js';
import { AssetFields } from './AssetFields.js';
import { Fields } from './Fields.js';

export function LayerFields({ editor, layer }: { editor: Editor; layer: EditorLayer }) {
  const { scene, scope } = editor;
  const index = scene.layers.indexOf(layer);
  const artboard = layer.props.artboard ? artboardOf(scene.props) : undefined;
  const move = (by: number) => editor.editLayers((all) => moveTo(all, layer.id, index + by));

  function setProps(changes: Props) {
    const leavesArtboard = artboard && 'artboard' in changes && !changes.artboard;
    if (leavesArtboard) editor.editLayer(layer, (last) => offArtboard(last, artboard));
    else editor.setLayerProps(layer, changes);
  }

  // A strip is nothing until it has its images, so they come first there.
  const files = <AssetFields editor={editor} layer={layer} />;
  return (
    <>
      <div className="pg-bar">
        <h2>{nameOf(layer)}</h2>
        <IconButton
          icon={ArrowUp}
          label="Bring forward"
          isDisabled={scope.isOnlyHere || index === scene.layers.length - 1}
          onPress={() => move(1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Send backward"
          isDisabled={scope.isOnlyHere || index === 0}
          onPress={() => move(-1)}
        />
        <IconButton icon={CopyPlus} label="Duplicate" onPress={() => editor.duplicate(layer)} />
        <IconButton icon={Trash2} label="Remove" onPress={() => editor.remove(layer)} />
      </div>
      {isSection(scene.props) && !SECTION_KINDS.includes(layer.kind) ? (
        <p className="pg-note">This layer needs a scene, so it is left out of a section.</p>
      ) : (
        <>
          {layer.kind === 'Strip' && files}
          <Fields
            sections={sectionsOf(layer.kind)}
            owner={layer}
            defaults={defaultsOf({ ...layer, props: propsOn(layer, scope.screen) }, scene.props)}
            scene={scene.props}
            scope={scope}
            artboard={artboard}
            onChange={setProps}
          />
          {layer.kind !== 'Strip' && files}
        </>
      )}
      {!scope.isOnlyHere && (
        <fieldset>
          <legend>In the list</legend>
          <label className="pg-control">
            <span>Layer name</span>
            <TypedInput
              label="Layer name"
              placeholder={nameOf({ ...layer, name: undefined })}
              maxLength={MAX_NAME_LENGTH}
              value={layer.name}
              reader={words}
              onChange={(name) => editor.editLayer(layer, (last) => ({ ...last, name }))}
            />
          </label>
        </fieldset>
      )}
    </>
  );
}
