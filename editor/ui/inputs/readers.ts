import type { Range } from '../../fields/field.js';
import { isCssValue } from '../../model/css-value.js';
import { MAX_NUMBER } from '../../storage/schema.js';

/** Turns what was typed into a value. */
export interface Reader<T> {
  /** Gives `undefined` for text that means nothing here. */
  read: (text: string) => T | undefined;
  /** What it takes, for a message: "a number from 0 to 1". */
  expects: string;
}

/** For each unit that a field shows, the others that people type, and what one of those is worth. */
const OTHER_UNITS: Record<string, Record<string, number>> = {
  '': { '%': 0.01, x: 1, '×': 1 },
  '°': { deg: 1, turn: 360, rad: 180 / Math.PI },
  s: { ms: 0.001 },
  'px/s': { px: 1 },
};

function limitsInWords(min: number, max: number): string {
  if (max < MAX_NUMBER) return ` from ${min} to ${max}`;
  return min > -MAX_NUMBER ? ` of ${min} or more` : '';
}

export function numbers({
  min = -MAX_NUMBER,
  max = MAX_NUMBER,
  unit = '',
}: Partial<Range> = {}): Reader<number> {
  const worth: Record<string, number> = { '': 1, [unit]: 1, ...OTHER_UNITS[unit] };
  return {
    expects: `a number${limitsInWords(min, max)}${unit && `, in ${unit.replace('°', 'degrees')}`}`,
    read(text) {
      // 1,200 is over a thousand to some people, and a little over one to others.
      if (/^\D*[1-9]\d{0,2},\d{3}(?!\d)/.test(text)) return undefined;
      const plain = text.toLowerCase().replace(',', '.').replace('−', '-');
      const [, digits, typedUnit] = /^([-+]?[\d.]+(?:e[-+]?\d+)?)\s*(.*)$/.exec(plain) ?? [];
      const value = Number((Number(digits) * worth[typedUnit!]!).toPrecision(12));
      return value >= min && value <= max ? value : undefined;
    },
  };
}

const CSS_WIDE_KEYWORD = /^(inherit|initial|unset|revert(-layer)?)$/i;

/** One value of a CSS property, as it is typed or copied from a style sheet. */
export function cssValues(property: string, example: string): Reader<string> {
  return {
    expects: `a CSS value such as ${example}`,
    read(text) {
      const bare = text.replace(/["']|;$/g, '');
      return [bare, `${bare}px`, `#${bare}`].find(
        (value) =>
          isCssValue(value) && !CSS_WIDE_KEYWORD.test(value) && CSS.supports(property, value),
      );
    },
  };
}

/** Pixels as a number, or any other CSS length as text. A size must be above zero. */
export function lengths(isSize = false): Reader<number | string> {
  return {
    expects: `a length${isSize ? ' above 0' : ''}, such as 40% or 300px`,
    read(text) {
      const css = cssValues('left', '').read(text);
      // `calc` refuses keywords, which no layer can move by.
      const length =
        numbers({ unit: 'px' }).read(text) ??
        (CSS.supports('left', `calc(${css})`) ? css : undefined);
      return isSize && parseFloat(String(length)) <= 0 ? undefined : length;
    },
  };
}

export const words: Reader<string> = { expects: 'any text', read: String };
