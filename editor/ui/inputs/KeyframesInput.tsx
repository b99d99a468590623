import { DiamondPlus, X } from 'lucide-react';
import { EASING, type FieldOf } from '../../fields/field.js';
import { percent } from '../../model/box.js';
import {
  MAX_STOPS,
  pointsOf,
  readTrack,
  withAnotherStop,
  withoutStop,
  withPoint,
  writeTrack,
  type Stop,
  type Track,
} from '../../model/keyframes.js';
import { IconButton } from '../widgets.js';
import { CssInput } from './CssInput.js';
import { RangeInput } from './RangeInput.js';
import { lengths, numbers } from './readers.js';
import { TypedInput } from './TypedInput.js';

interface KeyframesInputProps {
  field: FieldOf<'keyframes'>;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** A constant, or stops with the points of the progress at which they are reached. */
export function KeyframesInput({ field, value, onChange }: KeyframesInputProps) {
  const { label, max, step, unit, resting, takesLengths } = field;
  const track = readTrack(value ?? resting);
  const write = (next: Track) => onChange(writeTrack(next));
  const name = label.toLowerCase();

  const stopInput = (stop: Stop, index: number) => (
    <span className="pg-value">
      <TypedInput
        label={`${label} stop ${index + 1}`}
        value={stop}
        step={step}
        reader={takesLengths ? lengths() : numbers(field)}
        onChange={(next = resting) => write({ ...track, values: track.values.with(index, next) })}
      />
      <small>{typeof stop === 'number' && unit}</small>
    </span>
  );
  const addButton = (
    <IconButton
      icon={DiamondPlus}
      label={`Add a stop to ${name}`}
      isDisabled={track.values.length >= MAX_STOPS}
      onPress={() => write(withAnotherStop(track))}
    />
  );

  if (track.values.length === 1) {
    return (
      <div className="pg-with-button">
        {max === 1 ? (
          <RangeInput {...field} value={track.values[0] as number} onChange={onChange} />
        ) : (
          <div className="pg-control pg-stop">
            <span>{label}</span>
            {stopInput(track.values[0]!, 0)}
          </div>
        )}
        {addButton}
      </div>
    );
  }
  return (
    <div className="pg-track" role="group" aria-label={label}>
      <div className="pg-with-button">
        <b>{label}</b>
        {addButton}
      </div>
      {track.values.map((stop, index) => (
        <div key={index} className="pg-with-button">
          <div className="pg-control pg-stop">
            <span className="pg-value">
              <small>at</small>
              <TypedInput
                label={`${label} stop ${index + 1} at`}
                value={percent(pointsOf(track)[index]!)}
                step={5}
                reader={numbers({ min: 0, max: 100, unit: '%' })}
                onChange={(point = 0) =>
                  write(withPoint(track, index, Math.round(point * 10) / 1000))
                }
              />
              <small>%</small>
            </span>
            {stopInput(stop, index)}
          </div>
          <IconButton
            icon={X}
            label={`Remove ${name} stop ${index + 1}`}
            onPress={() => write(withoutStop(track, index))}
          />
        </div>
      ))}
      <CssInput
        {...EASING}
        name={`${label} easing`}
        value={track.easing}
        onChange={(easing) => write({ ...track, easing })}
      />
    </div>
  );
}
