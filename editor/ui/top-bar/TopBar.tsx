import { Download, ExternalLink, LayoutGrid, Redo2, Undo2 } from 'lucide-react';
import { Button, DialogTrigger } from 'react-aria-components';
import { exportZip } from '../../code/export-zip.js';
import { slugOf } from '../../code/file-names.js';
import { MAX_NAME_LENGTH } from '../../model/scene.js';
import type { Editor } from '../../state/useEditor.js';
import type { Importer } from '../../state/useImport.js';
import { download } from '../browser-files.js';
import { words } from '../inputs/readers.js';
import { TypedInput } from '../inputs/TypedInput.js';
import { IconButton } from '../widgets.js';
import { CopyButton } from './CopyButton.js';
import { FileMenu } from './FileMenu.js';
import { Gallery } from './Gallery.js';
import { SaveState } from './SaveState.js';

export function TopBar({ editor, importer }: { editor: Editor; importer: Importer }) {
  const { scene, workspace, notices } = editor;
  const exportScene = async () => download(await exportZip(scene), `${slugOf(scene.name)}.zip`);

  return (
    <div className="pg-top">
      <div className="pg-document">
        <DialogTrigger>
          <Button className="pg-button" aria-label="Scenes">
            <LayoutGrid /> <span>Scenes</span>
          </Button>
          <Gallery workspace={workspace} />
        </DialogTrigger>
        <FileMenu editor={editor} importer={importer} />
        <TypedInput
          className="pg-title"
          label="Scene name"
          maxLength={MAX_NAME_LENGTH}
          value={scene.name}
          reader={words}
          onChange={(name = 'Untitled') => editor.change((last) => ({ ...last, name }))}
        />
        <SaveState editor={editor} />
      </div>
      <div>
        <IconButton icon={Undo2} label="Undo" isDisabled={!editor.canUndo} onPress={editor.undo} />
        <IconButton icon={Redo2} label="Redo" isDisabled={!editor.canRedo} onPress={editor.redo} />
        {window !== window.top && (
          <IconButton
            icon={ExternalLink}
            label="Open in a tab of its own, with more room"
            onPress={() => window.open(location.href)}
          />
        )}
        <Button
          className="pg-button"
          aria-label="Export zip"
          onPress={() => notices.attempt(exportScene)}
        >
          <Download /> <span>Export zip</span>
        </Button>
        <CopyButton editor={editor} />
      </div>
    </div>
  );
}
