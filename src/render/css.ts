export type Style = Record<string, string | number | undefined>;

export function declare(property: string, value: string | number): string {
  return `${property[0] === '-' ? property : property.replace(/[A-Z]/g, '-$&').toLowerCase()}:${value};`;
}

/**
 * Opens the cascade layer for defaults that a site may override: Tailwind puts `base` below its
 * utilities. The two layers that sites put below `base` are named too, in case this sheet is first.
 */
export const DEFAULTS_LAYER = '@layer reset,theme,base;@layer base';

/** Stretches the children of `.rps-cover` over it. Their crop is a default, which they may override. */
export const COVER_CSS =
  '.rps-cover>*,.rps-cover>picture>img{position:absolute;inset:0;margin:0;width:100%!important;height:100%!important;max-width:none}' +
  `${DEFAULTS_LAYER}{.rps-cover>*,.rps-cover>picture>img{object-fit:cover;object-position:var(--rps-focus)}}`;

/** The declarations of a box that fills its parent and clips the art in it. */
export const CLIP =
  // Resets such as `space-y` give every child a margin.
  'position:absolute;inset:0;margin:0!important;overflow:clip;border-radius:inherit;pointer-events:none';
