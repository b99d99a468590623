/**
 * Whether a string can stand as one CSS value (a length, colour or position) inside a style or an
 * SVG attribute. It can close nothing, open no comment and fetch nothing.
 */
export function isCssValue(value: unknown): value is string {
  if (typeof value !== 'string' || value.length > 1000) return false;
  if (!/^[\p{L}\w\s.,%#()+*/-]+$/u.test(value) || /\/\*|url\(/i.test(value)) return false;
  let open = 0;
  for (const character of value) {
    if (character === '(') open++;
    if (character === ')' && --open < 0) return false;
  }
  return open === 0;
}

/** A URL as a quoted CSS `url()`, whatever characters its name has. */
export function cssUrl(url: string): string {
  return `url("${url.replace(/["\\\n\r\f]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}")`;
}
