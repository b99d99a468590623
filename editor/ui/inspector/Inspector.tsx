import { useState, type Key } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { isSection, SCENE_DEFAULTS, SCENE_SECTIONS } from '../../fields/scene-fields.js';
import type { Editor } from '../../state/useEditor.js';
import { Switch } from '../inputs/FieldInput.js';
import { Fields } from './Fields.js';
import { LayerFields } from './LayerFields.js';

const SCREEN_LABELS = { phone: 'Edit for phones only', tablet: 'Edit for tablets and phones only' };

export function Inspector({ editor }: { editor: Editor }) {
  const { scene, selected, scope } = editor;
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
      {scope.screen && (
        <div className="pg-screen" data-on={scope.isOnlyHere || undefined}>
          <Switch
            label={SCREEN_LABELS[scope.screen]}
            value={scope.isOnlyHere}
            onChange={editor.setOnlyHere}
          />
          {scope.isOnlyHere && <p>The order of the layers is the same on every screen.</p>}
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
        {scope.isOnlyHere && isSection(scene.props) ? (
          <p className="pg-note">A section is the same on every screen. Its layers can differ.</p>
        ) : (
          <Fields
            sections={SCENE_SECTIONS}
            owner={scene}
            defaults={SCENE_DEFAULTS}
            scene={scene.props}
            scope={scope}
            onChange={editor.setSceneProps}
          />
        )}
      </TabPanel>
    </Tabs>
  );
}
