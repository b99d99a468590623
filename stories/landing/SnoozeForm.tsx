import { useState, type FormEvent } from 'react';

const LENGTHS = ['9 minutes', '1 hour', 'All summer'];

export function SnoozeForm() {
  const [held, setHeld] = useState('');

  function hold(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    setHeld(String(new FormData(event.currentTarget).get('length')));
  }

  return (
    <form className="linger-form" onSubmit={hold}>
      <div role="radiogroup" aria-label="How long">
        {LENGTHS.map((length, index) => (
          <label key={length}>
            <input type="radio" name="length" value={length} defaultChecked={index === 0} />
            {length}
          </label>
        ))}
      </div>
      <button>Hold tomorrow’s sunset</button>
      <p role="status">
        {held && <span>{held} it is. We have let the sun know; it has not replied.</span>}
      </p>
    </form>
  );
}
