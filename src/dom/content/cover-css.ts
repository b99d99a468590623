/** Stretches the children of `.rps-cover` over it. Their crop is a default, which they may override. */
export const COVER_CSS =
  '.rps-cover>*,.rps-cover>picture>img{position:absolute;inset:0;margin:0;width:100%!important;height:100%!important;max-width:none}';
export const COVER_DEFAULTS =
  '.rps-cover>*,.rps-cover>picture>img{object-fit:cover;object-position:var(--rps-focus)}';
