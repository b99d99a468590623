import { useEffect, useRef } from 'react';

const CONTROLS = 'button, input, select, [tabindex="0"]';

const isGone = (element: Element) => !element.isConnected || element.matches(':disabled');

/** The controls around one, the nearest first. Of two as near, a button beside it comes first, and else the earlier. */
function neighboursOf(element: HTMLElement, root: Element): HTMLElement[] {
  const controls = [...root.querySelectorAll<HTMLElement>(`${CONTROLS}, :focus`)];
  const isBeside = (index: number) => controls[index]!.parentNode === element.parentNode;
  const distance = (index: number) =>
    Math.abs(index - controls.indexOf(element)) - Number(isBeside(index)) / 2;
  return [...controls.keys()]
    .sort((a, b) => distance(a) - distance(b))
    .map((index) => controls[index]!);
}

/**
 * When the control that has the focus is removed or disabled, the browser drops the focus on the
 * body. This gives it to the control that took its place, or else to the nearest that is left.
 */
export function useKeptFocus() {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const root = ref.current!;
    let last: { element: HTMLElement; neighbours: HTMLElement[] } | undefined;
    let frame = 0;

    function remember({ target }: FocusEvent) {
      const element = target as HTMLElement;
      last = { element, neighbours: neighboursOf(element, root) };
    }

    function restore() {
      if (!last || !isGone(last.element) || !document.hasFocus()) return;
      const { element, neighbours } = last;
      const isLost = () => [document.body, element].includes(document.activeElement as HTMLElement);
      const namesakes = [...root.querySelectorAll<HTMLElement>(CONTROLS)].filter(
        (control) =>
          control.ariaLabel &&
          control.ariaLabel === element.ariaLabel &&
          !neighbours.includes(control),
      );
      for (const control of [...namesakes, ...neighbours]) {
        if (isLost()) control.focus({ preventScroll: true });
      }
    }

    // Menus and lists put the focus back by themselves, and get a frame to do so.
    const observer = new MutationObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(restore);
    });
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled'],
    });
    root.addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      root.removeEventListener('focusin', remember);
    };
  }, []);
  return ref;
}
