import {
  AlignVerticalSpaceAround,
  ArrowUpDown,
  Dices,
  FolderPlus,
  ImagePlus,
  Plus,
} from 'lucide-react';
import { Button, MenuItem } from 'react-aria-components';
import { KIND_NAMES, KINDS } from '../../fields/kinds.js';
import { fromPicker } from '../../import/gather.js';
import { hasSeeds, reverse, shuffleSeeds, spreadDepths } from '../../model/edits.js';
import type { Editor } from '../../state/useEditor.js';
import type { Importer } from '../../state/useImport.js';
import { pickFiles, type PickOptions } from '../browser-files.js';
import { Dropdown, IconButton } from '../widgets.js';
import { KIND_ICONS } from './icons.js';
import { LayerList } from './LayerList.js';

export function LayersPanel({ editor, importer }: { editor: Editor; importer: Importer }) {
  const { scene, scope } = editor;
  const pick = (options: PickOptions) =>
    pickFiles(options, (files) => importer.addFiles(fromPicker(files)));

  return (
    <div className="pg-panel pg-layers">
      <div className="pg-bar">
        <h2>Layers</h2>
        <IconButton
          label="Shuffle all seeds"
          icon={Dices}
          isDisabled={scope.isOnlyHere || !hasSeeds(scene)}
          onPress={() => editor.change(shuffleSeeds)}
        />
        <IconButton
          label="Spread the depths evenly"
          icon={AlignVerticalSpaceAround}
          isDisabled={scene.layers.length < 2}
          onPress={() => editor.editLayers((layers) => spreadDepths(layers, scope))}
        />
        <IconButton
          label="Reverse the order"
          icon={ArrowUpDown}
          isDisabled={scope.isOnlyHere || scene.layers.length < 2}
          onPress={() => editor.editLayers(reverse)}
        />
      </div>
      <LayerList editor={editor} />
      <div className="pg-buttons">
        <Dropdown
          trigger={
            <Button className="pg-button">
              <Plus /> Add layer
            </Button>
          }
        >
          {KIND_NAMES.filter((kind) => !KINDS[kind].assets?.needed).map((kind) => {
            const Icon = KIND_ICONS[kind];
            return (
              <MenuItem key={kind} textValue={kind} onAction={() => editor.add(kind)}>
                <Icon /> {kind}
              </MenuItem>
            );
          })}
        </Dropdown>
        <Button className="pg-button" onPress={() => pick({ multiple: true })}>
          <ImagePlus /> Your art
        </Button>
        <IconButton
          icon={FolderPlus}
          label="Add a folder"
          onPress={() => pick({ webkitdirectory: true })}
        />
      </div>
    </div>
  );
}
