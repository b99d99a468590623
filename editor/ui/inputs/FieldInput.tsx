import { Dices } from 'lucide-react';
import { SwitchButton, SwitchField } from 'react-aria-components';
import type { Field } from '../../fields/field.js';
import { percent } from '../../model/box.js';
import { otherSeed } from '../../model/edits.js';
import type { Size } from '../../model/scene.js';
import { MAX_TEXT_LENGTH } from '../../storage/schema.js';
import { IconButton } from '../widgets.js';
import { ChoiceInput } from './ChoiceInput.js';
import { ColorInput, ColorsInput } from './ColorInputs.js';
import { CssInput } from './CssInput.js';
import { KeyframesInput } from './KeyframesInput.js';
import { LengthInput } from './LengthInput.js';
import { RangeInput } from './RangeInput.js';
import { numbers } from './readers.js';
import { TypedInput } from './TypedInput.js';

interface FieldInputProps {
  field: Field;
  value: unknown;
  onChange: (value: unknown) => void;
  /** Given for a layer that is on it. */
  artboard?: Size;
}

type Pair = [number, number];
const PERCENT = { min: 0, max: 100, step: 1, unit: '%' };

/** The shortest way to write a speed: a bare number means x. */
const speed = ([x, y]: Pair) => (y ? { ...(x && { x }), y } : x);

/** From before to, and never the same point. */
function range([from, to]: Pair): Pair {
  const start = Math.min(Math.round(from), 99);
  return [start / 100, Math.min(Math.max(Math.round(to), start + 1), 100) / 100];
}

export function Switch({
  label,
  value,
  onChange,
}: {
  label: string;
  value: unknown;
  onChange: (isOn: boolean) => void;
}) {
  return (
    <SwitchField isSelected={!!value} onChange={onChange}>
      <SwitchButton className="pg-control pg-switch">
        <span>{label}</span>
        <i />
      </SwitchButton>
    </SwitchField>
  );
}

export function FieldInput({ field, value, onChange, artboard }: FieldInputProps) {
  const { label } = field;
  const sliders = (
    names: string[],
    values: Pair,
    write: (pair: Pair) => unknown,
    limits = PERCENT,
  ) =>
    names.map((name, index) => (
      <RangeInput
        {...limits}
        key={name}
        label={name}
        value={values[index]}
        onChange={(to = 0) => onChange(write(values.with(index, to) as Pair))}
      />
    ));
  const axes = [`${label} x`, `${label} y`];

  switch (field.type) {
    case 'number':
      return (
        <RangeInput
          {...field}
          value={value as number}
          resting={(field.min + field.max) / 2}
          onChange={onChange}
        />
      );
    case 'length': {
      const side = /left|right|width/.test(field.prop) ? artboard?.width : artboard?.height;
      return <LengthInput {...field} value={value as string} side={side} onChange={onChange} />;
    }
    case 'vector': {
      const { x = 0, y = 0 } = (typeof value === 'number' ? { x: value } : value) as Record<
        string,
        number
      >;
      return sliders(axes, [x, y], speed, { unit: '', ...field });
    }
    case 'position': {
      const [x = 0, y = 0] = String(value ?? '')
        .split(' ')
        .map((part) => parseFloat(part) || 0);
      return sliders(axes, [x, y], (pair) => `${pair[0]}% ${pair[1]}%`);
    }
    case 'range':
      return sliders(['Starts at', 'Ends at'], (value as Pair).map(percent) as Pair, range);
    case 'keyframes':
      return <KeyframesInput field={field} value={value} onChange={onChange} />;
    case 'choice':
      return <ChoiceInput {...field} value={value} onChange={onChange} />;
    case 'css':
      return <CssInput {...field} value={value as string} onChange={onChange} />;
    case 'color':
      return <ColorInput label={label} value={value as string} onChange={onChange} />;
    case 'colors':
      return <ColorsInput label={label} value={value as string[]} onChange={onChange} />;
    case 'switch':
      return <Switch label={label} value={value} onChange={onChange} />;
    case 'text':
      return (
        <label className="pg-control">
          <span>{label}</span>
          <input
            type="text"
            className="pg-input"
            maxLength={MAX_TEXT_LENGTH}
            value={String(value ?? '')}
            onChange={({ target }) => onChange(target.value)}
          />
        </label>
      );
    case 'seed':
      return (
        <div className="pg-with-button">
          <label className="pg-control">
            <span>{label}</span>
            <TypedInput
              value={value as number}
              step={1}
              label={label}
              reader={numbers()}
              onChange={onChange}
            />
          </label>
          <IconButton
            icon={Dices}
            label="Shuffle the seed"
            onPress={() => onChange(otherSeed(value))}
          />
        </div>
      );
  }
}
