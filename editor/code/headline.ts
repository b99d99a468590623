import type { Props } from '../model/scene.js';

/** Text of up to this many letters gets the full size. Longer text shrinks to keep its area. */
const FULL_SIZE_LETTERS = 20;
/** The size, in vw, at which a word of one bold letter would fill the width between the margins. */
const ONE_LETTER_SIZE = 135;

const tenths = (value: number) => Math.round(value * 10) / 10;

/** A headline's CSS. It wraps into even lines clear of the edges, or runs on if its layer repeats. */
export function headlineStyle(
  { text = '', color, size, font, tag }: Props,
  runsOn: boolean,
): Props {
  const words = String(text);
  const shrink = runsOn ? 1 : Math.min(1, Math.sqrt(FULL_SIZE_LETTERS / words.length));
  const wide = tenths(Number(size) * shrink);
  const longestWord = Math.max(1, ...words.split(/\s/).map((word) => word.length));
  // On a phone, vw alone would be too small to read, unless a long word needs it to be.
  const narrow = Math.round(
    Math.max(16, Math.min(wide * 5, (3.75 * ONE_LETTER_SIZE) / longestWord)),
  );
  return {
    margin: 0,
    color,
    font: `${tag === 'p' ? 500 : 800} max(${wide}vw, ${narrow}px)/${tag === 'p' ? 1.4 : 1.05} ${font}`,
    ...(runsOn
      ? { padding: '0 0.25em', whiteSpace: 'nowrap' }
      : { padding: '0 6%', textWrap: 'balance', overflowWrap: 'anywhere' }),
  };
}
