import type { Cleanup } from '../window/listen.js';

const FOCUSABLE_IN_COPY =
  '[data-copy] :is(a,area,button,input,select,textarea,summary,iframe,audio,video,[tabindex],[contenteditable]):not([tabindex="-1"])';

let forms = 0;

/** Radios of one name are one group, in which only the last copy would be checked. A form parts them. */
function partRadios(ring: HTMLElement): void {
  const strays = ring.querySelectorAll<HTMLInputElement>(
    '[data-copy] [type=radio]:not([data-parted])',
  );
  if (!strays.length) return;
  const all = [...ring.querySelectorAll<HTMLInputElement>('[type=radio]')];
  const keyOf = ({ name, value }: HTMLInputElement): string => `${name} ${value}`;
  const checked = new Set(all.filter((radio) => radio.checked).map(keyOf));
  for (const radio of strays) {
    const copy = radio.closest('[data-copy]')!;
    const form =
      copy.querySelector(':scope>form[hidden]') ??
      copy.appendChild(
        Object.assign(copy.ownerDocument.createElement('form'), {
          id: `rps-form${forms++}`,
          hidden: true,
        }),
      );
    radio.setAttribute('form', form.id);
    radio.toggleAttribute('data-parted', true);
  }
  for (const radio of all) if (checked.has(keyOf(radio))) radio.checked = true;
}

/**
 * Keeps the copies of repeated content out of the original's way, now and as they change. `inert`
 * alone would make their links dead to clicks.
 */
export function guardCopies(ring: HTMLElement): Cleanup {
  function guard(): void {
    for (const each of ring.querySelectorAll<HTMLElement>(FOCUSABLE_IN_COPY)) each.tabIndex = -1;
    for (const copy of ring.querySelectorAll('[data-copy][inert]')) copy.removeAttribute('inert');
    partRadios(ring);
  }
  const observer = new MutationObserver(guard);
  observer.observe(ring, { childList: true, subtree: true, attributeFilter: ['tabindex'] });
  guard();
  return () => observer.disconnect();
}
