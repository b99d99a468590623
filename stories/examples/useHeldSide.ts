import { useState, type HTMLAttributes, type PointerEvent } from 'react';

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** −1 while an element's left half or the left arrow is held, 1 for the right, else 0. */
export function useHeldSide(label: string) {
  const [held, setHeld] = useState<Record<string, number>>({});
  const hold = (id: string | number, side: number) => setHeld((all) => ({ ...all, [id]: side }));

  function press({ target, currentTarget, clientX, pointerId, button }: PointerEvent) {
    if (button || (target as Element).closest('button')) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    currentTarget.setPointerCapture(pointerId);
    hold(pointerId, clientX < left + width / 2 ? -1 : 1);
  }

  const props: HTMLAttributes<HTMLElement> = {
    role: 'application',
    'aria-label': label,
    tabIndex: 0,
    onPointerDown: press,
    onLostPointerCapture: ({ pointerId }) => hold(pointerId, 0),
    onKeyDown: ({ key }) => key in ARROWS && hold(key, ARROWS[key]!),
    onKeyUp: ({ key }) => key in ARROWS && hold(key, 0),
    onBlur: () => setHeld({}),
    // A long press would open the menu.
    onContextMenu: (event) => event.preventDefault(),
  };
  return [Math.sign(Object.values(held).reduce((sum, side) => sum + side, 0)), props] as const;
}
