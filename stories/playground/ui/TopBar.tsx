import { Snail, ChevronDown, Layers, Monitor, Pause, Redo2, Smartphone, Undo2 } from 'lucide-react';
import { Button, MenuItem, ToggleButtonGroup } from 'react-aria-components';
import { PRESETS } from '../model/presets.js';
import type { Editor } from '../model/useEditor.js';
import { CopyButton } from './CopyButton.js';
import type { View } from './view.js';
import { Dropdown, IconButton, IconToggle } from './widgets.js';

const TOGGLES = [
  { name: 'exploded', label: 'Exploded', icon: Layers },
  { name: 'reducedMotion', label: 'Reduced motion', icon: Snail },
  { name: 'paused', label: 'Paused', icon: Pause },
] as const;

interface TopBarProps {
  editor: Editor;
  view: View;
  onViewChange: (changes: Partial<View>) => void;
}

export function TopBar({ editor, view, onViewChange }: TopBarProps) {
  return (
    <div className="pg-top">
      <div>
        <Dropdown
          trigger={
            <Button className="pg-button">
              Start from <ChevronDown />
            </Button>
          }
        >
          {PRESETS.map((preset) => (
            <MenuItem key={preset} onAction={() => editor.start(preset)}>
              {preset}
            </MenuItem>
          ))}
        </Dropdown>
        <IconButton icon={Undo2} label="Undo" isDisabled={!editor.canUndo} onPress={editor.undo} />
        <IconButton icon={Redo2} label="Redo" isDisabled={!editor.canRedo} onPress={editor.redo} />
      </div>
      <div className="pg-views">
        <ToggleButtonGroup
          className="pg-segments"
          aria-label="Size"
          disallowEmptySelection
          selectedKeys={[view.device]}
          onSelectionChange={([device]) => onViewChange({ device: device as View['device'] })}
        >
          <IconToggle id="Desktop" label="Desktop" icon={Monitor} />
          <IconToggle id="Phone" label="Phone" icon={Smartphone} />
        </ToggleButtonGroup>
        {TOGGLES.map(({ name, ...toggle }) => (
          <IconToggle
            key={name}
            {...toggle}
            isSelected={!!view[name]}
            onChange={(isOn) => onViewChange({ [name]: isOn })}
          />
        ))}
      </div>
      <CopyButton editor={editor} />
    </div>
  );
}
