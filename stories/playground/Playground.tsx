import { useState, type KeyboardEvent } from 'react';
import type { Preset } from './model/presets.js';
import { useEditor } from './model/useEditor.js';
import { CodeView } from './ui/CodeView.js';
import { Inspector } from './ui/Inspector.js';
import { LayersPanel } from './ui/LayersPanel.js';
import { Stage } from './ui/Stage.js';
import { TopBar } from './ui/TopBar.js';
import { useFileDrop } from './ui/useFileDrop.js';
import type { View } from './ui/view.js';
import './ui/layout.css';
import './ui/widgets.css';
import './ui/fields.css';
import './ui/layers.css';

/** A scene editor: drop in art or add scenery, tune the layers, and copy the JSX. */
export function Playground({ preset = 'Mountain dusk' }: { preset?: Preset }) {
  const editor = useEditor(preset);
  const drop = useFileDrop(editor.addFiles);
  const [view, setView] = useState<View>({ device: 'Desktop' });
  const changeView = (changes: Partial<View>) => setView({ ...view, ...changes });

  function undoOnShortcut(event: KeyboardEvent) {
    if (event.key.toLowerCase() !== 'z' || !(event.metaKey || event.ctrlKey)) return;
    event.preventDefault();
    if (event.shiftKey) editor.redo();
    else editor.undo();
  }

  return (
    <main
      className="pg"
      aria-label="Scene editor"
      onKeyDownCapture={undoOnShortcut}
      {...drop.targetProps}
    >
      <TopBar editor={editor} view={view} onViewChange={changeView} />
      <LayersPanel editor={editor} />
      <Inspector editor={editor} />
      <Stage editor={editor} view={view} onViewChange={changeView} />
      <CodeView scene={editor.scene} />
      {drop.isOver && (
        <div className="pg-drop" {...drop.coverProps}>
          Drop to add as layers
        </div>
      )}
    </main>
  );
}
