import { Dices } from 'lucide-react';
import {
  Input,
  Label,
  NumberField,
  RadioButton,
  RadioField,
  RadioGroup,
  SwitchButton,
  SwitchField,
  TextField,
} from 'react-aria-components';
import { otherSeed } from '../model/edits.js';
import type { Field } from '../model/fields.js';
import { RangeInput } from './RangeInput.js';
import { IconButton } from './widgets.js';

interface FieldInputProps {
  field: Field;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** The shortest way to write a speed: a bare number means x. */
const speed = (x: number, y: number) => (y ? { ...(x && { x }), y } : x);

export function FieldInput({ field, value, onChange }: FieldInputProps) {
  const { label } = field;
  switch (field.type) {
    case 'number':
      return <RangeInput {...field} value={value as number} resting={0.5} onChange={onChange} />;
    case 'percent':
      return (
        <RangeInput
          {...field}
          value={value === undefined ? value : parseFloat(String(value))}
          resting={field.min > 0 ? 100 : 0}
          onChange={(percent) => onChange(percent && `${percent}%`)}
        />
      );
    case 'vector': {
      const { x = 0, y = 0 } = (typeof value === 'number' ? { x: value } : value) as Record<
        string,
        number
      >;
      return (
        <>
          <RangeInput
            {...field}
            label={`${label} x`}
            value={x}
            onChange={(to) => onChange(speed(to, y))}
          />
          <RangeInput
            {...field}
            label={`${label} y`}
            value={y}
            onChange={(to) => onChange(speed(x, to))}
          />
        </>
      );
    }
    case 'choice': {
      const names = Object.keys(field.options);
      return (
        <RadioGroup
          className="pg-control"
          orientation="horizontal"
          value={names.find((name) => field.options[name] === value) ?? null}
          onChange={(name) => onChange(field.options[name])}
        >
          <Label>{label}</Label>
          <div className="pg-segments">
            {names.map((name) => (
              <RadioField key={name} value={name}>
                <RadioButton>{name}</RadioButton>
              </RadioField>
            ))}
          </div>
        </RadioGroup>
      );
    }
    case 'switch':
      return (
        <SwitchField isSelected={!!value} onChange={onChange}>
          <SwitchButton className="pg-control pg-switch">
            <span>{label}</span>
            <i />
          </SwitchButton>
        </SwitchField>
      );
    case 'text':
      return (
        <TextField className="pg-control" value={String(value ?? '')} onChange={onChange}>
          <Label>{label}</Label>
          <Input />
        </TextField>
      );
    case 'seed':
      return (
        <div className="pg-seed">
          <NumberField
            className="pg-control"
            value={value as number}
            minValue={0}
            step={1}
            formatOptions={{ useGrouping: false }}
            onChange={(seed) => onChange(Number.isNaN(seed) ? undefined : seed)}
          >
            <Label>{label}</Label>
            <Input />
          </NumberField>
          <IconButton
            icon={Dices}
            label="Shuffle the seed"
            onPress={() => onChange(otherSeed(value))}
          />
        </div>
      );
    case 'color':
      return (
        <label className="pg-control" data-auto={!value || undefined}>
          <span>{label}</span>
          <span className="pg-colors">
            <input
              type="color"
              value={String(value ?? '#808080')}
              onChange={({ target }) => onChange(target.value)}
            />
            <code aria-hidden>{String(value ?? 'auto')}</code>
          </span>
        </label>
      );
    case 'gradient': {
      const colors = value as string[];
      return (
        <div className="pg-control">
          <span>{label}</span>
          <span className="pg-colors">
            {colors.map((color, index) => (
              <input
                key={index}
                type="color"
                aria-label={`Colour ${index + 1} from the top`}
                value={color}
                onChange={({ target }) => onChange(colors.with(index, target.value))}
              />
            ))}
          </span>
        </div>
      );
    }
  }
}
