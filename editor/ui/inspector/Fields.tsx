import { Plus, RotateCcw } from 'lucide-react';
import { Button, MenuItem } from 'react-aria-components';
import { applies, type Field, type FieldOf, type Sections } from '../../fields/field.js';
import { HIDDEN } from '../../fields/layer-fields.js';
import {
  isSameValue,
  propsOn,
  type Editable,
  type Props,
  type Screen,
  type Size,
} from '../../model/scene.js';
import { FieldInput } from '../inputs/FieldInput.js';
import { Dropdown, IconButton } from '../widgets.js';

const HINTS: Record<string, string> = {
  Motion: 'Depth 0 moves with the page; 1 is the horizon.',
  Keyframes: 'Stops play as the page scrolls, or over and over with a loop.',
  Travel: 'Rate is its share of the camera’s movement. Overscan gives it room to move.',
  Box: 'Two lengths set each axis. Given all three, top and left win.',
  Page: 'Exit suits a hero, Cover a section, Enter a footer, Pin a story and Page a backdrop.',
  Camera: 'Velocity and pan carry the layers that repeat. Choose Try out to sway and drag.',
  Artboard: 'Layers on the artboard keep their spot in the picture on every screen.',
};

interface FieldsProps {
  sections: Sections;
  owner: Editable;
  defaults: Props;
  scene: Props;
  /** The screen whose own props are being edited. */
  screen?: Screen;
  artboard?: Size;
  onChange: (prop: string, value: unknown) => void;
}

export function Fields({
  sections,
  owner,
  defaults,
  scene,
  screen,
  artboard,
  onChange,
}: FieldsProps) {
  const values = { ...defaults, ...propsOn(owner, screen) };
  const isOffered = (field: Field) =>
    (screen ? field.perScreen : field !== HIDDEN) && applies(field, values, scene);
  // Keyframes take room, so they wait in a menu until they are wanted.
  const isWaiting = (field: Field): field is FieldOf<'keyframes'> =>
    field.type === 'keyframes' && field.prop !== 'opacity' && values[field.prop] === undefined;
  const isChanged = (prop: string) =>
    screen
      ? owner[screen]?.[prop] !== undefined
      : !isSameValue(values[prop], owner.start[prop] ?? defaults[prop]);

  return Object.entries(sections).map(([title, all]) => {
    const fields = all.filter(isOffered);
    const waiting = fields.filter(isWaiting);
    if (!fields.length) return null;
    return (
      <fieldset key={title}>
        <legend>{title}</legend>
        {fields
          .filter((field) => !isWaiting(field))
          .map((field) => (
            <div key={field.prop} className="pg-field">
              <FieldInput
                field={field}
                value={values[field.prop]}
                artboard={artboard}
                onChange={(next) => onChange(field.prop, next)}
              />
              <IconButton
                icon={RotateCcw}
                label={`Reset ${field.label.toLowerCase()}`}
                isDisabled={!isChanged(field.prop)}
                onPress={() => onChange(field.prop, screen ? undefined : owner.start[field.prop])}
              />
            </div>
          ))}
        {waiting.length > 0 && (
          <Dropdown
            trigger={
              <Button className="pg-button">
                <Plus /> Add keyframes
              </Button>
            }
          >
            {waiting.map(({ prop, label, example }) => (
              <MenuItem key={prop} onAction={() => onChange(prop, example)}>
                {label}
              </MenuItem>
            ))}
          </Dropdown>
        )}
        {!screen && HINTS[title] && <p>{HINTS[title]}</p>}
      </fieldset>
    );
  });
}
