import { Minus, Plus } from 'lucide-react';
import { MAX_COLORS } from '../../storage/schema.js';
import { IconButton } from '../widgets.js';
import { cssValues } from './readers.js';
import { TypedInput } from './TypedInput.js';

interface InputProps<T> {
  label: string;
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

const GREY = '#808080';

/** The browser's picker knows only hex, so the colour itself is shown behind it. */
function Swatch({ label, value = GREY, onChange }: InputProps<string>) {
  return (
    <span className="pg-swatch" style={{ backgroundColor: value }}>
      <input
        type="color"
        aria-label={label}
        value={/^#[\da-f]{6}$/i.test(value) ? value : GREY}
        onChange={({ target }) => onChange(target.value)}
      />
    </span>
  );
}

export function ColorInput(props: InputProps<string>) {
  const { label, value, onChange } = props;
  return (
    <div className="pg-control" data-auto={!value || undefined}>
      <span>{label}</span>
      <span className="pg-colors">
        <Swatch {...props} />
        <TypedInput
          aria-label={`${label} value`}
          value={value}
          label={label}
          reader={cssValues('color', '#0d9488')}
          onChange={onChange}
        />
      </span>
    </div>
  );
}

export function ColorsInput({ label, value: colors = [], onChange }: InputProps<string[]>) {
  return (
    <div className="pg-control">
      <span>{label}</span>
      <span className="pg-colors pg-color-list">
        {colors.map((color, index) => (
          <Swatch
            key={index}
            label={`${label} ${index + 1}`}
            value={color}
            onChange={(next) => onChange(colors.with(index, next!))}
          />
        ))}
        <IconButton
          icon={Plus}
          label="Add a colour"
          isDisabled={colors.length >= MAX_COLORS}
          onPress={() => onChange([...colors, colors.at(-1) ?? GREY])}
        />
        {colors.length > 1 && (
          <IconButton
            icon={Minus}
            label="Remove the last colour"
            onPress={() => onChange(colors.slice(0, -1))}
          />
        )}
      </span>
    </div>
  );
}
