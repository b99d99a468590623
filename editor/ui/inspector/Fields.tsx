import { Plus, RotateCcw } from 'lucide-react';
import { Button, MenuItem } from 'react-aria-components';
import { applies, type Field, type FieldOf, type Sections } from '../../fields/field.js';
import { HIDDEN } from '../../fields/layer-fields.js';
import { screenFor, type Scope } from '../../model/edits.js';
import { isSameValue, propsOn, type Editable, type Props, type Size } from '../../model/scene.js';
import { FieldInput } from '../inputs/FieldInput.js';
import { Dropdown, IconButton } from '../widgets.js';

const HINTS: Record<string, string> = {
  Motion: 'Depth 0 moves with the page; 1 is the horizon.',
  Keyframes: 'Stops play as the page scrolls, once as the layer comes into view, or in a loop.',
  Travel: 'Rate is its share of the camera’s movement. Overscan gives it room to move.',
  Box: 'Two lengths set each axis. Given all three, top and left win.',
  Page: 'Exit suits a hero, Cover a section, Enter a footer, Pin a story and Page a backdrop.',
  Palette: 'A passing day follows the scroll. With Scroll at Pin, the reader sees all of it.',
  Lean: 'Choose Try out, and point at the picture. Stand out lifts a layer toward the reader.',
  Camera: 'Velocity and pan carry the layers that repeat. Choose Try out to sway and drag.',
  Artboard: 'Layers on the artboard keep their spot in the picture on every screen.',
};

interface FieldsProps {
  sections: Sections;
  owner: Editable;
  defaults: Props;
  scene: Props;
  scope: Scope;
  artboard?: Size;
  onChange: (changes: Props) => void;
}

export function Fields({
  sections,
  owner,
  defaults,
  scene,
  scope,
  artboard,
  onChange,
}: FieldsProps) {
  const values = { ...defaults, ...propsOn(owner, scope.screen) };
  const isOffered = (field: Field) =>
    field !== HIDDEN && (field.perScreen || !scope.isOnlyHere) && applies(field, values, scene);
  // Keyframes take room, so they wait in a menu until they are wanted.
  const isWaiting = (field: Field): field is FieldOf<'keyframes'> =>
    field.type === 'keyframes' && field.prop !== 'opacity' && values[field.prop] === undefined;
  const screenOf = ({ prop }: Field) => screenFor(owner, [prop], scope);
  function isChanged(field: Field) {
    const { prop } = field;
    const screen = screenOf(field);
    return screen
      ? owner[screen]?.[prop] !== undefined
      : !isSameValue(values[prop], owner.start[prop] ?? defaults[prop]);
  }
  const set = ({ prop, also }: Field, value: unknown) =>
    onChange({ ...also?.(value, propsOn(owner, scope.screen)), [prop]: value });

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
                onChange={(next) => set(field, next)}
              />
              <IconButton
                icon={RotateCcw}
                label={`Reset ${field.label.toLowerCase()}`}
                isDisabled={!isChanged(field)}
                onPress={() => set(field, screenOf(field) ? undefined : owner.start[field.prop])}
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
            {waiting.map((field) => (
              <MenuItem key={field.prop} onAction={() => set(field, field.example)}>
                {field.label}
              </MenuItem>
            ))}
          </Dropdown>
        )}
        {!scope.isOnlyHere && HINTS[title] && <p>{HINTS[title]}</p>}
      </fieldset>
    );
  });
}
