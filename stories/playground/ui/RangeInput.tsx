import { Label, Slider, SliderOutput, SliderThumb, SliderTrack } from 'react-aria-components';
import type { Range } from '../model/fields.js';

interface RangeInputProps extends Range {
  label: string;
  /** Undefined where the library works the value out. */
  value: number | undefined;
  /** Where the thumb waits while there is no value. */
  resting?: number;
  onChange: (value: number) => void;
}

export function RangeInput({
  label,
  value,
  resting,
  onChange,
  min,
  max,
  step,
  unit,
}: RangeInputProps) {
  const shown = value ?? resting ?? 0;
  const share = (of: number) => `${(100 * (of - min)) / (max - min)}%`;
  const zero = Math.max(min, 0);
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
      <SliderOutput>
        {value ?? 'auto'}
        {value !== undefined && <small>{unit}</small>}
      </SliderOutput>
    </Slider>
  );
}
