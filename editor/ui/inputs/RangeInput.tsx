import type { ReactNode } from 'react';
import { Label, Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import type { Range } from '../../fields/field.js';
import { numbers } from './readers.js';
import { TypedInput } from './TypedInput.js';

interface RangeInputProps extends Range {
  label: string;
  /** Undefined where the library works the value out. */
  value: number | undefined;
  /** Where the thumb waits while there is no value. */
  resting?: number;
  onChange: (value: number | undefined) => void;
  /** In place of the field for typing the number. */
  children?: ReactNode;
}

/** A slider for the usual values, and a field that takes the others too. */
export function RangeInput(props: RangeInputProps) {
  const { label, value, resting, onChange, min, max, step, unit, children } = props;
  const shown = Math.min(Math.max(value ?? resting ?? 0, min), max);
  const share = (of: number) => `${(100 * (of - min)) / (max - min)}%`;
  const zero = Math.max(min, 0);
  // A share stays within its range, and a size above its least.
  const limits = min < 0 ? {} : { min, max: max === 1 ? max : undefined };
  return (
    <Slider
      className="pg-control pg-range"
      data-auto={value === undefined || undefined}
      value={shown}
      minValue={min}
      maxValue={max}
      step={step}
      onChange={onChange}
    >
      <Label>{label}</Label>
      <SliderTrack>
        <i
          style={{
            left: share(Math.min(zero, shown)),
            right: `calc(100% - ${share(Math.max(zero, shown))})`,
          }}
        />
        <SliderThumb />
      </SliderTrack>
      <span className="pg-value">
        {children ?? (
          <TypedInput
            aria-label={`${label} value`}
            value={value}
            step={step}
            label={label}
            reader={numbers({ ...limits, unit })}
            onChange={onChange}
          />
        )}
        {value !== undefined && unit && <small>{unit}</small>}
      </span>
    </Slider>
  );
}
