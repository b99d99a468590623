import { useState, type Key } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { isSection, SCENE_DEFAULTS, SCENE_SECTIONS } from '../../fields/scene-fields.js';
import type { Editor } from '../../state/useEditor.js';
import { Switch } from '../inputs/FieldInput.js';
import { DEVICES, type Viewing } from '../view.js';
import { Fields } from './Fields.js';
import { LayerFields } from './LayerFields.js';

const SCREEN_LABELS = { phone: 'Edit for phones only', tablet: 'Edit for tablets and phones only' };

export function Inspector({ editor, view, onViewChange }: Viewing & { editor: Editor }) {
  const { scene, selected } = editor;
  const { screen } = DEVICES[view.device];
  // A tab that was picked holds until another layer is selected.
  const [picked, pick] = useState<{ tab: Key; layerId?: number }>();
  const tab = picked && picked.layerId === selected?.id ? picked.tab : selected ? 'layer' : 'scene';

  return (
    <Tabs
      className="pg-panel pg-inspector"
      selectedKey={tab as string}
      onSelectionChange={(key) => key !== tab && pick({ tab: key, layerId: selected?.id })}
    >
      <TabList aria-label="Settings">
        <Tab id="layer">Layer</Tab>
        <Tab id="scene">Scene</Tab>
      </TabList>
      {screen && (
        <div className="pg-screen" data-on={view.onlyHere || undefined}>
          <Switch
            label={SCREEN_LABELS[screen]}
            value={view.onlyHere}
            onChange={(onlyHere) => onViewChange({ onlyHere })}
          />
        </div>
      )}
      <TabPanel id="layer">
        {selected ? (
          <LayerFields key={selected.id} editor={editor} layer={selected} />
        ) : (
          <p className="pg-note">Click a layer, in the picture or in the list.</p>
        )}
      </TabPanel>
      <TabPanel id="scene">
        {editor.screen && isSection(scene.props) ? (
          <p className="pg-note">A section is the same on every screen. Its layers can differ.</p>
        ) : (
          <Fields
            sections={SCENE_SECTIONS}
            owner={scene}
            defaults={SCENE_DEFAULTS}
            scene={scene.props}
            screen={editor.screen}
            onChange={editor.setSceneProp}
          />
        )}
      </TabPanel>
    </Tabs>
  );
}
