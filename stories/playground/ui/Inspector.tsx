import { ArrowDown, ArrowUp, CopyPlus, RotateCcw, Trash2 } from 'lucide-react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { defaultsOf, SCENE_DEFAULTS } from '../model/defaults.js';
import { moveTo } from '../model/edits.js';
import { SCENE_SECTIONS, sectionsOf, type Sections } from '../model/fields.js';
import { ADDABLE } from '../model/presets.js';
import { nameOf, type EditorLayer, type Props } from '../model/scene.js';
import type { Editor } from '../model/useEditor.js';
import { FieldInput } from './FieldInput.js';
import { IconButton } from './widgets.js';

const HINTS: Record<string, string> = {
  Motion: 'Depth 0 moves with the page; 1 is the horizon.',
  Box: 'Two lengths set each axis. Given all three, top and left win.',
  Page: 'Exit suits a hero; Cover suits a section further down.',
  Camera: 'Velocity carries the layers that repeat.',
};

interface FieldsProps {
  sections: Sections;
  props: Props;
  defaults: Props;
  /** What a reset gives, for props that must have a value. */
  starting?: Props;
  onChange: (prop: string, value: unknown) => void;
}

function Fields({ sections, props, defaults, starting = {}, onChange }: FieldsProps) {
  return Object.entries(sections).map(([title, fields]) => (
    <fieldset key={title}>
      <legend>{title}</legend>
      {fields.map((field) => {
        const { prop, label } = field;
        const value = props[prop] ?? defaults[prop];
        return (
          <div key={prop} className="pg-field">
            <FieldInput field={field} value={value} onChange={(next) => onChange(prop, next)} />
            <IconButton
              icon={RotateCcw}
              label={`Reset ${label.toLowerCase()}`}
              isDisabled={value === (starting[prop] ?? defaults[prop])}
              onPress={() => onChange(prop, starting[prop])}
            />
          </div>
        );
      })}
      {HINTS[title] && <p>{HINTS[title]}</p>}
    </fieldset>
  ));
}

function LayerFields({ editor, layer }: { editor: Editor; layer: EditorLayer }) {
  const { layers } = editor.scene;
  const index = layers.indexOf(layer);
  const move = (by: number) => editor.editLayers((all) => moveTo(all, layer, index + by));
  return (
    <>
      <div className="pg-bar">
        <h2>{nameOf(layer)}</h2>
        <IconButton
          icon={ArrowUp}
          label="Bring forward"
          isDisabled={index === layers.length - 1}
          onPress={() => move(1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Send backward"
          isDisabled={index === 0}
          onPress={() => move(-1)}
        />
        <IconButton icon={CopyPlus} label="Duplicate" onPress={() => editor.duplicate(layer)} />
        <IconButton icon={Trash2} label="Remove" onPress={() => editor.remove(layer)} />
      </div>
      <Fields
        key={layer.id}
        sections={sectionsOf(layer.kind)}
        props={layer.props}
        defaults={defaultsOf(layer)}
        starting={ADDABLE[layer.kind]}
        onChange={(prop, value) => editor.setLayerProp(layer, prop, value)}
      />
    </>
  );
}

export function Inspector({ editor }: { editor: Editor }) {
  const { scene, selected } = editor;
  return (
    <Tabs className="pg-panel pg-inspector">
      <TabList aria-label="Settings">
        <Tab id="layer">Layer</Tab>
        <Tab id="scene">Scene</Tab>
      </TabList>
      <TabPanel id="layer">
        {selected ? (
          <LayerFields editor={editor} layer={selected} />
        ) : (
          <p className="pg-note">Add a layer to set its depth, drift and box.</p>
        )}
      </TabPanel>
      <TabPanel id="scene">
        <Fields
          sections={SCENE_SECTIONS}
          props={scene.props}
          defaults={SCENE_DEFAULTS}
          onChange={editor.setSceneProp}
        />
      </TabPanel>
    </Tabs>
  );
}
