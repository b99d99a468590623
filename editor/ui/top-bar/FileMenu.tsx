import { ChevronDown, CopyPlus, FolderOpen, Link, Save } from 'lucide-react';
import { Button, MenuItem } from 'react-aria-components';
import type { Editor } from '../../state/useEditor.js';
import type { Importer } from '../../state/useImport.js';
import { copyName } from '../../storage/autosave.js';
import { toHash } from '../../storage/link.js';
import { pickFiles } from '../browser-files.js';
import { Dropdown } from '../widgets.js';
import { saveAsFile } from './save-as-file.js';

export function FileMenu({ editor, importer }: { editor: Editor; importer: Importer }) {
  const { scene, notices, workspace } = editor;

  async function copyLink() {
    const link = new URL(toHash(scene), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      notices.confirm('The link is on the clipboard.');
    } catch {
      notices.warn('This page may not use the clipboard. Select the link and copy it:', link);
    }
  }

  const items = [
    {
      label: 'Open a scene file',
      icon: FolderOpen,
      run: () => pickFiles({}, ([file]) => importer.openFile(file!)),
    },
    {
      label: 'Save as a file',
      icon: Save,
      run: () => saveAsFile(editor),
    },
    { label: 'Copy a link', icon: Link, run: copyLink },
    {
      label: 'Duplicate the scene',
      icon: CopyPlus,
      run: () => workspace.add({ ...scene, name: copyName(scene.name) }),
    },
  ];
  return (
    <Dropdown
      trigger={
        <Button className="pg-button">
          File <ChevronDown />
        </Button>
      }
    >
      {items.map(({ label, icon: Icon, run }) => (
        <MenuItem key={label} textValue={label} onAction={() => notices.attempt(run)}>
          <Icon /> {label}
        </MenuItem>
      ))}
    </Dropdown>
  );
}
