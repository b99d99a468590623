import { Label, RadioButton, RadioField, RadioGroup } from 'react-aria-components';

interface ChoiceInputProps {
  label: string;
  options: Record<string, unknown>;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** Options whose names are longer than this in all do not fit side by side. */
const MAX_LETTERS = 20;

export function ChoiceInput({ label, options, value, onChange }: ChoiceInputProps) {
  const names = Object.keys(options);
  const chosen = names.find((name) => options[name] === value);
  if (names.join('').length > MAX_LETTERS) {
    return (
      <label className="pg-control">
        <span>{label}</span>
        <select
          className="pg-input"
          value={chosen ?? ''}
          onChange={({ target }) => onChange(options[target.value])}
        >
          {!chosen && <option value="">auto</option>}
          {names.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <RadioGroup
      className="pg-control"
      orientation="horizontal"
      value={chosen ?? null}
      onChange={(name) => onChange(options[name])}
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
