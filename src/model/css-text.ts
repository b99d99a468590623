/**
 * Whether text can stand as a media query in a style sheet. It can end no declaration,
 * string or element, open no comment and fetch nothing.
 */
export function isMediaQuery(text: unknown): text is string {
  return (
    typeof text === 'string' &&
    /^[^;{}[\]"'\\&@!]{1,1000}$/.test(text) &&
    !/\/\*|<\/|url\(/i.test(text) &&
    text.split('(').length === text.split(')').length
  );
}

/** Whether it can also stand as one length, colour or position in a style or an SVG attribute. */
export function isCssValue(text: unknown): text is string {
  return isMediaQuery(text) && !/[<>:]/.test(text);
}

/** Whether it can stand as the value of any property. It may hold a plain string, as `path()` does. */
export function isDeclarable(text: unknown): text is string {
  return typeof text === 'string' && isCssValue(text.replace(/(["'])[\w .,+-]*\1/g, 's'));
}

/** A CSS length whose percentages are of `whole`, wherever it is used. */
export function ofWhole(length: string, whole: string): string {
  return `calc(${length.replace(/(-?[\d.]+(?:e[+-]?\d+)?)%/g, `($1*(${whole})/100)`)})`;
}

/** A URL as a quoted CSS `url()`, whatever characters its name has. An escaped line break is dropped, as it is from any URL. */
export function cssUrl(url: string): string {
  return `url("${url.replace(/["\\\n\r\f]/g, '\\$&')}")`;
}
