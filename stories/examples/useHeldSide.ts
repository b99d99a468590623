import { useEffect, useState, type HTMLAttributes, type PointerEvent } from 'react';

/** A scene has an `onProgress` of its own. */
type Attributes = Omit<HTMLAttributes<HTMLElement>, 'onProgress'>;

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
/** Milliseconds for which even the quickest press counts, so that it is seen to do something. */
const SHORTEST_PRESS = 120;

/** The keys and fingers that are down, each for a side. */
function createPresses(onChange: (side: number) => void) {
  const presses = new Map<unknown, { side: number; hasCounted: Promise<unknown> }>();
  const report = () =>
    onChange(Math.sign([...presses.values()].reduce((sum, { side }) => sum + side, 0)));

  function press(id: unknown, side: number) {
    const hasCounted = new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(resolve, SHORTEST_PRESS)),
    );
    presses.set(id, { side, hasCounted });
    report();
  }

  async function release(id: unknown) {
    const released = presses.get(id);
    await released?.hasCounted;
    if (presses.get(id) !== released) return;
    presses.delete(id);
    report();
  }

  return { press, release, releaseAll: () => [...presses.keys()].forEach(release) };
}

/** `side` is −1 while left is held, 1 for right, else 0: by an arrow key, an `area` or a `button`. */
export function useHeldSide() {
  const [side, setSide] = useState(0);
  const [{ press, release, releaseAll }] = useState(() => createPresses(setSide));

  // On the window, so that the keys work wherever the focus is.
  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    const onKeyDown = ({ key, repeat }: KeyboardEvent) =>
      !repeat && key in ARROWS && press(key, ARROWS[key]!);
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('keyup', ({ key }) => release(key), { signal });
    addEventListener('blur', releaseAll, { signal });
    return () => listeners.abort();
  }, [press, release, releaseAll]);

  const byPointer = (sideOf: (event: PointerEvent) => number): Attributes => ({
    onPointerDown(event) {
      if (event.button || !sideOf(event)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press(event.pointerId, sideOf(event));
    },
    onLostPointerCapture: ({ pointerId }) => release(pointerId),
    // A long press would open the menu.
    onContextMenu: (event) => event.preventDefault(),
  });

  /** Props for an element whose left and right halves can be held. */
  const area = (label: string): Attributes => ({
    role: 'application',
    'aria-label': label,
    tabIndex: 0,
    ...byPointer(({ target, currentTarget, clientX }) => {
      if ((target as Element).closest('button')) return 0;
      const { left, width } = currentTarget.getBoundingClientRect();
      return clientX < left + width / 2 ? -1 : 1;
    }),
  });

  /** Props for a button that holds one side. */
  const button = (to: number): Attributes => ({
    ...byPointer(() => to),
    onKeyDown(event) {
      if (event.key !== ' ' && event.key !== 'Enter') return;
      event.preventDefault();
      if (!event.repeat) press(event.key, to);
    },
    // A screen reader clicks with no press.
    onClick({ detail }) {
      if (detail) return;
      press('click', to);
      void release('click');
    },
  });

  return { side, area, button };
}
