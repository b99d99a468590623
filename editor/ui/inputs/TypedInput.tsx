import { useState, type ComponentProps, type KeyboardEvent } from 'react';
import { isCssValue } from '../../model/css-value.js';
import { MAX_NUMBER } from '../../storage/schema.js';

/** Gives the value that some text means, or `undefined` if it means none. */
type Parse<T> = (text: string) => T | undefined;

export function parseNumber(text: string): number | undefined {
  const value = Number(text.replace(',', '.').replace('−', '-').replace(/px$/, '') || NaN);
  return Math.abs(value) <= MAX_NUMBER ? value : undefined;
}

/** Text that is one value of a CSS property. */
export function parseCss(property: string): Parse<string> {
  return (text) => (isCssValue(text) && CSS.supports(property, text) ? text : undefined);
}

export const parseLength = (text: string) => parseNumber(text) ?? parseCss('left')(text);

interface TypedInputProps<T> extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: T | undefined;
  parse: Parse<T>;
  /** An emptied field gives `undefined`. */
  onChange: (value: T | undefined) => void;
  /** What the up and down arrows add to a number. */
  step?: number;
}

/** A value to type. It is taken on Enter or on leaving, and text that means nothing is dropped. */
export function TypedInput<T>({ value, parse, onChange, step, ...props }: TypedInputProps<T>) {
  const [draft, setDraft] = useState<string>();
  const isValid = !draft?.trim() || parse(draft.trim()) !== undefined;

  function commit() {
    const next = draft?.trim() ? parse(draft.trim()) : undefined;
    if (draft !== undefined && isValid && next !== value) onChange(next);
    setDraft(undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Enter') commit();
    else if (event.key === 'Escape') setDraft(undefined);
    else if (direction && step && typeof value === 'number') {
      event.preventDefault();
      const next = parse((value + direction * step * (event.shiftKey ? 10 : 1)).toFixed(3));
      setDraft(undefined);
      if (next !== undefined) onChange(next);
    }
  }

  return (
    <input
      type="text"
      className="pg-input"
      placeholder="auto"
      autoComplete="off"
      spellCheck={false}
      {...props}
      value={draft ?? String(value ?? '')}
      aria-invalid={!isValid}
      data-draft={draft !== undefined || undefined}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}
