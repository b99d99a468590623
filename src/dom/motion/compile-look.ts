/** Turns an element's looks, one for each set of breakpoints, into a style, a class and its CSS. */
import type { ReducedMotion } from '../../browser/media-query.js';
import type { Look, Style } from './look.js';
import { motionCss, motionStyle } from './motion-css.js';
import { declare, nameFor } from './style-text.js';

/** A look, and the media queries under which it applies. */
export type Variant = [queries: string[], look: Look];

export interface CompiledLook {
  style: Style;
  /** Empty where inline style says it all. */
  className: string;
  css: string;
}

/** Rules for what differs between the variants, and a style of what they have in common. */
function splitByQuery(variants: Variant[], styles: Style[], motions: string[]): [Style, string] {
  const varies = (name: string): boolean =>
    styles.some((style) => style[name] !== styles[0]![name]);
  const motionVaries = motions.some((motion) => motion !== motions[0]);

  const rules = variants.map(([queries], index) => {
    // The variants whose queries are among this one's match too, and it must undo them.
    const under = styles.filter((_, other) =>
      variants[other]![0].every((each) => queries.includes(each)),
    );
    const names = under.flatMap((style) =>
      Object.keys(style).filter((name) => style[name] !== undefined),
    );
    const { display, ...changes } = Object.fromEntries(
      names.filter(varies).map((name) => [name, styles[index]![name] ?? 'revert-layer']),
    );
    const own =
      // Not important, or it would win over the animations.
      declare(changes, '&&', '') +
      declare(display ? { display } : {}) +
      (index && motionVaries ? declare({ animation: 'none' }) : '') +
      (!index || motionVaries ? motions[index] : '');
    return own && queries.reduce((css, query) => `@media ${query}{${css}}`, own);
  });

  const common = Object.entries(styles[0]!).filter(([name]) => !varies(name));
  return [Object.fromEntries(common), rules.join('')];
}

/** The first variant is the plain one. The others are for the time before hydration. */
export function compileLook(variants: Variant[], reduced: ReducedMotion): CompiledLook {
  const styles = variants.map(([, look]) => ({ ...motionStyle(look), ...look.style }));
  const motions = variants.map(([, look]) => motionCss(look, reduced));
  const [style, template] =
    variants.length > 1 ? splitByQuery(variants, styles, motions) : [styles[0]!, motions[0]!];
  const className = template && nameFor(template);
  return { style, className, css: template.replaceAll('&', `.${className}`) };
}
