import { AlignVerticalSpaceAround, ArrowUpDown, Dices, ImagePlus, Plus } from 'lucide-react';
import { Button, FileTrigger, MenuItem } from 'react-aria-components';
import { reverse, shuffleSeeds, spreadDepths } from '../model/edits.js';
import { ADDABLE } from '../model/presets.js';
import type { Kind } from '../model/scene.js';
import type { Editor } from '../model/useEditor.js';
import { KIND_ICONS } from './icons.js';
import { LayerList } from './LayerList.js';
import { Dropdown, IconButton } from './widgets.js';

const FOR_ALL_LAYERS = [
  { label: 'Shuffle all seeds', icon: Dices, edit: shuffleSeeds },
  { label: 'Spread the depths evenly', icon: AlignVerticalSpaceAround, edit: spreadDepths },
  { label: 'Reverse the order', icon: ArrowUpDown, edit: reverse },
];

export function LayersPanel({ editor }: { editor: Editor }) {
  return (
    <div className="pg-panel pg-layers">
      <div className="pg-bar">
        <h2>Layers</h2>
        {FOR_ALL_LAYERS.map(({ edit, ...button }) => (
          <IconButton
            key={button.label}
            {...button}
            isDisabled={!editor.selected}
            onPress={() => editor.editLayers(edit)}
          />
        ))}
      </div>
      <LayerList editor={editor} />
      <Dropdown
        trigger={
          <Button className="pg-button">
            <Plus /> Add scenery
          </Button>
        }
      >
        {(Object.keys(ADDABLE) as Kind[]).map((kind) => {
          const Icon = KIND_ICONS[kind];
          return (
            <MenuItem key={kind} textValue={kind} onAction={() => editor.add(kind)}>
              <Icon /> {kind}
            </MenuItem>
          );
        })}
      </Dropdown>
      <FileTrigger allowsMultiple onSelect={(files) => editor.addFiles([...(files ?? [])])}>
        <Button className="pg-upload">
          <ImagePlus />
          <b>Add your images</b>
          <span>Or drop them anywhere. They stay in your browser.</span>
        </Button>
      </FileTrigger>
    </div>
  );
}
