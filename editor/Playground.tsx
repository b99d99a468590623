import { useCallback, useState } from 'react';
import type { Preset } from './model/presets.js';
import { useEditor } from './state/useEditor.js';
import { useImport } from './state/useImport.js';
import { useNotice, WarnContext, type Notices } from './state/useNotice.js';
import { useShortcuts } from './state/useShortcuts.js';
import { useWorkspace, type Workspace } from './state/useWorkspace.js';
import { CodeView } from './ui/CodeView.js';
import { Inspector } from './ui/inspector/Inspector.js';
import { LayersPanel } from './ui/layers/LayersPanel.js';
import { Messages } from './ui/Messages.js';
import { Stage } from './ui/stage/Stage.js';
import { TopBar } from './ui/top-bar/TopBar.js';
import { useFileDrop } from './ui/useFileDrop.js';
import { useKeptFocus } from './ui/useKeptFocus.js';
import { DEVICES, type View } from './ui/view.js';
import './ui/styles/layout.css';
import './ui/styles/widgets.css';
import './ui/styles/stage.css';
import './ui/styles/inspector.css';
import './ui/styles/fields.css';
import './ui/styles/layers.css';
import './ui/styles/gallery.css';

function OpenEditor({ workspace, notices }: { workspace: Workspace; notices: Notices }) {
  const [view, setView] = useState<View>({ device: 'Desktop' });
  const [page, setPage] = useState<Window>();
  const editor = useEditor(workspace, notices, DEVICES[view.device].screen);
  const importer = useImport(editor);
  const drop = useFileDrop(importer.addFiles);
  useShortcuts(editor, importer, page);
  const onViewChange = useCallback(
    (changes: Partial<View>) => setView((last) => ({ ...last, ...changes })),
    [],
  );
  const root = useKeptFocus();

  return (
    <main ref={root} className="pg" aria-label="Scene editor" {...drop.targetProps}>
      <TopBar editor={editor} importer={importer} />
      <Messages notices={notices} progress={importer.progress} />
      <LayersPanel editor={editor} importer={importer} />
      <Stage editor={editor} page={page} onPage={setPage} view={view} onViewChange={onViewChange} />
      {view.code && <CodeView scene={editor.scene} />}
      <Inspector editor={editor} />
      {drop.isOver && (
        <div className="pg-drop" {...drop.coverProps}>
          Drop to add as layers
        </div>
      )}
    </main>
  );
}

interface PlaygroundProps {
  /** What it opens with while no scene is stored. */
  preset?: Preset;
  /** The name of the IndexedDB database that holds the scenes. */
  database?: string;
}

/** A scene editor: drop in art or add scenery, tune the layers, and take away the code. */
export function Playground({
  preset = 'Mountain dusk',
  database = 'react-parallax-scene',
}: PlaygroundProps) {
  const notices = useNotice();
  const workspace = useWorkspace(database, preset, notices);
  if (!workspace.open) return <div className="pg" aria-busy />;
  return (
    <WarnContext value={notices.warn}>
      <OpenEditor workspace={workspace} notices={notices} />
    </WarnContext>
  );
}
