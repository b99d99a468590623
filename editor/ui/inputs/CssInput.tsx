import { useId } from 'react';
import type { FieldOf } from '../../fields/field.js';
import { parseCss, TypedInput } from './TypedInput.js';

interface CssInputProps extends Pick<FieldOf<'css'>, 'label' | 'property' | 'suggestions'> {
  name?: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

export function CssInput({ label, name, property, suggestions, value, onChange }: CssInputProps) {
  const id = useId();
  const parse = (text: string) => parseCss(property)(text) ?? parseCss(property)(`${text}px`);
  return (
    <div className="pg-control">
      <span>{label}</span>
      <TypedInput
        aria-label={name ?? label}
        list={id}
        value={value}
        parse={parse}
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
