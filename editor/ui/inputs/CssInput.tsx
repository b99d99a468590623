import { useId } from 'react';
import type { FieldOf } from '../../fields/field.js';
import { cssValues } from './readers.js';
import { TypedInput } from './TypedInput.js';

interface CssInputProps extends Pick<FieldOf<'css'>, 'label' | 'property' | 'suggestions'> {
  name?: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

export function CssInput({ label, name, property, suggestions, value, onChange }: CssInputProps) {
  const id = useId();
  return (
    <div className="pg-control">
      <span>{label}</span>
      <TypedInput
        label={name ?? label}
        list={id}
        value={value}
        reader={cssValues(property, suggestions[0]!)}
        onChange={onChange}
      />
      <datalist id={id}>
        {suggestions.map((suggestion) => (
          <option key={suggestion}>{suggestion}</option>
        ))}
      </datalist>
    </div>
  );
}
