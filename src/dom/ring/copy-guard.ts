import type { Stop } from '../../browser/listen.js';

const FOCUSABLE_IN_COPY =
  '[data-copy] :is(a,area,button,input,select,textarea,summary,iframe,audio,video,[tabindex],[contenteditable]):not([tabindex="-1"])';

/** A copy is inert until `guardCopies` takes it out of the Tab order. React 18 wants a string. */
export const COPY_ATTRIBUTES: object = { 'aria-hidden': true, 'data-copy': '', inert: 'inert' };

let forms = 0;

/** Radios of one name are one group, in which only the last copy would be checked. A form parts them. */
function partRadios(track: HTMLElement): void {
  const strays = track.querySelectorAll<HTMLInputElement>(
    '[data-copy] [type=radio]:not([data-parted])',
  );
  if (!strays.length) return;
  const all = [...track.querySelectorAll<HTMLInputElement>('[type=radio]')];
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
export function guardCopies(track: HTMLElement, onChange: () => void): Stop {
  function guard(): void {
    for (const each of track.querySelectorAll<HTMLElement>(FOCUSABLE_IN_COPY)) each.tabIndex = -1;
    for (const copy of track.querySelectorAll('[data-copy][inert]')) copy.removeAttribute('inert');
    partRadios(track);
    onChange();
  }
  const observer = new MutationObserver(guard);
  observer.observe(track, { childList: true, subtree: true, attributeFilter: ['tabindex'] });
  guard();
  return () => observer.disconnect();
}
