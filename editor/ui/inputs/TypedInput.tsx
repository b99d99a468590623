import {
  useContext,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
} from 'react';
import { flushSync } from 'react-dom';
import { quoted } from '../../model/problem.js';
import { WarnContext } from '../../state/useNotice.js';
import type { Reader } from './readers.js';

interface TypedInputProps<T> extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  /** What a message calls the field. It is its accessible name too, unless it has an `aria-label`. */
  label: string;
  value: T | undefined;
  reader: Reader<T>;
  /** An emptied field gives `undefined`. */
  onChange: (value: T | undefined) => void;
  /** What the up and down arrows add to a number. */
  step?: number;
  /** The unit of a `value` that is a number, where the reader would take a bare one for another. */
  unit?: string;
  /** In place of the value's own text. */
  shown?: number;
}

/** A value to type. It is taken on Enter, and before anything else that the user does. */
export function TypedInput<T>(props: TypedInputProps<T>) {
  const { label, value, reader, onChange, step, unit = '', shown, ...attributes } = props;
  const warn = useContext(WarnContext);
  const input = useRef<HTMLInputElement>(null);
  const [draft, showDraft] = useState<string>();
  // One click can commit twice before a render: as the press, and as the blur.
  const pending = useRef<string>(undefined);
  const setDraft = (text?: string) => showDraft((pending.current = text));
  const isValid = (text = '') => /^\s*(auto)?\s*$/i.test(text) || read(text) !== undefined;
  const read = (text: string) => (text.trim() ? reader.read(text.trim()) : undefined);

  function commit() {
    const text = pending.current;
    if (text === undefined) return;
    setDraft(undefined);
    if (!isValid(text)) warn(`${label} takes ${reader.expects}, so ${quoted(text)} was not used.`);
    else if (read(text) !== value) onChange(read(text));
  }

  const commitLatest = useEffectEvent(commit);
  const isTyping = draft !== undefined;
  useEffect(() => {
    if (!isTyping) return;
    const listeners = new AbortController();
    // These come before the blur, and what handles them must find the value in the scene.
    for (const type of ['pointerdown', 'drop', 'beforeunload']) {
      addEventListener(type, ({ target }) => target !== input.current && flushSync(commitLatest), {
        capture: true,
        signal: listeners.signal,
      });
    }
    return () => listeners.abort();
  }, [isTyping]);
  // React sends no blur to a field that it removes.
  useEffect(() => () => commitLatest(), []);

  function onKeyDown(event: KeyboardEvent) {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Enter') commit();
    else if (event.key === 'Escape') setDraft(undefined);
    else if (direction && step) {
      const [, digits, own] =
        /^(-?[\d.]+)([a-z%]*)$/.exec(String((draft && read(draft)) ?? value)) ?? [];
      if (!digits) return;
      event.preventDefault();
      const moved = Number(digits) + direction * step * (event.shiftKey ? 10 : 1);
      const next = read(Number(moved.toFixed(3)) + (own || unit));
      if (next === undefined) return;
      setDraft(undefined);
      onChange(next);
    }
  }

  return (
    <input
      ref={input}
      type="text"
      className="pg-input"
      placeholder="auto"
      autoComplete="off"
      spellCheck={false}
      aria-label={label}
      {...attributes}
      value={draft ?? String(shown ?? value ?? '')}
      aria-invalid={!isValid(draft)}
      data-draft={isTyping || undefined}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}
