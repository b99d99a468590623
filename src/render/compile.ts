/** Turns how a component's parts are styled, under each of its breakpoints, into attributes and CSS. */
import type { CSSProperties } from 'react';
import type { Effect } from '../model/effects.js';
import { declare, type Style } from './css.js';
import { nameFor } from '../model/name-for.js';

/** How one element is styled and moved. */
export interface Styling {
  style: Style;
  effects?: Effect[];
  keyframes?: string[];
  /** It is for each child of the element that has the part's class. */
  isForChildren?: boolean;
}

interface Styled {
  className?: string;
  style?: CSSProperties;
}

export interface Compiled<Part extends string> {
  /** As they are with no breakpoint. */
  parts: Record<Part, Styling>;
  css: string;
  /** The class and the style of a part, with those of the user, if any. Its class is `rps-` and its name. */
  styled: (part: Part, own?: Styled) => Styled;
}

/** A rule for what `to` has in place of `from`, with `&` for the element. */
function ruleFor(from: Style, to: Style, queries: readonly string[]): string {
  let text = '';
  for (const name in { ...from, ...to }) {
    // Only `display` can be important, as any other would win over the animations.
    const priority = name === 'display' ? '!important' : '';
    if (from[name] !== to[name]) text += declare(name, (to[name] ?? 'revert-layer') + priority);
  }
  return text && queries.reduce((css, query) => `@media ${query}{${css}}`, `&{${text}}`);
}

/** `queries` are those of the breakpoints that the browser has not answered yet. */
export function compile<Part extends string>(
  queries: readonly string[],
  stylingUnder: (matching: readonly string[]) => Record<Part, Styling>,
): Compiled<Part> {
  const parts = stylingUnder([]);
  const sheet = new Set<string>();
  const classes: Partial<Record<Part, string>> = {};

  for (const part in parts) {
    let moves = '';
    function read({ style, keyframes }: Styling): Style {
      for (const text of keyframes ?? []) moves = sheet.add(text) && ' rps-moves';
      return style;
    }
    const { isForChildren } = parts[part];
    const base = read(parts[part]);
    // Under breakpoints nothing is inline, where it would win over their rules.
    let rules = queries.length || isForChildren ? ruleFor({}, base, []) : '';
    let cascaded = base;
    queries.forEach((query, index) => {
      const own = read(stylingUnder([query])[part]);
      cascaded = { ...cascaded };
      for (const name in { ...base, ...own })
        if (base[name] !== own[name]) cascaded[name] = own[name];
      // Where breakpoints overlap, as widths do, their rules may not add up to what their props do together.
      const all = queries.slice(0, index + 1);
      const together = read(stylingUnder(all)[part]);
      rules += ruleFor(base, own, [query]) + ruleFor(cascaded, together, all);
      cascaded = together;
    });
    const name = rules && nameFor(rules);
    sheet.add(rules.replaceAll('&', `.${name}.${name}${isForChildren ? '>*' : ''}`));
    classes[part] = isForChildren
      ? name && `rps-${part} ${name}`
      : `rps-${part}${moves} ${name}`.trim();
  }

  return {
    parts,
    css: [...sheet].join(''),
    styled(part, { className = '', style } = {}) {
      const inline = queries.length ? {} : parts[part].style;
      return {
        className: `${classes[part]} ${className}`.trim(),
        style: { ...inline, ...style, ...(inline.display === 'none' && { display: 'none' }) },
      };
    },
  };
}
