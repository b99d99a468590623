import type { Range } from '../../fields/field.js';
import { RangeInput } from './RangeInput.js';
import { lengths } from './readers.js';
import { TypedInput } from './TypedInput.js';

interface LengthInputProps extends Range {
  label: string;
  value: number | string | undefined;
  /** The artboard's side, for a layer that is on it. Its lengths are pixels by default. */
  side?: number;
  onChange: (value: number | string | undefined) => void;
}

/** The slider's range of pixels where there is no artboard to take it from. */
const USUAL_SIDE = 800;

/** Percent or pixels. The slider and a bare number keep the unit; any CSS length can be typed. */
export function LengthInput({ label, value, side, min, max, onChange }: LengthInputProps) {
  const isPercent = typeof value === 'string' ? /^[-\d.]+%$/.test(value) : !value && !side;
  const amount =
    isPercent && value ? parseFloat(String(value)) : typeof value === 'number' ? value : undefined;
  const scale = isPercent ? 1 : (side ?? USUAL_SIDE) / 100;
  const inUnit = (number?: number) => (isPercent && number ? `${number}%` : number);
  const { expects, read } = lengths(min > 0);
  const readInUnit = (text: string) =>
    /^[-−+\d.,]+$/.test(text) ? inUnit(read(text) as number | undefined) : read(text);
  return (
    <RangeInput
      label={label}
      value={amount}
      resting={min > 0 ? 100 * scale : 0}
      min={min > 0 ? min : Math.round(min * scale)}
      max={Math.round(max * scale)}
      step={1}
      unit={isPercent ? '%' : 'px'}
      onChange={(number) => onChange(inUnit(number))}
    >
      <TypedInput
        aria-label={`${label} value`}
        value={value}
        shown={amount}
        unit={value === 0 && isPercent ? '%' : 'px'}
        step={1}
        label={label}
        reader={{ expects, read: readInUnit }}
        onChange={onChange}
      />
    </RangeInput>
  );
}
