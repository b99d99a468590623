/** Whether text keeps to some characters, and can close nothing, open no comment and fetch nothing. */
function isContained(text: unknown, characters: RegExp): text is string {
  if (typeof text !== 'string' || text.length > 1000) return false;
  if (!characters.test(text) || /\/\*|<\/|url\(/i.test(text)) return false;
  let open = 0;
  for (const character of text) {
    if (character === '(') open++;
    if (character === ')' && --open < 0) return false;
  }
  return open === 0;
}

/** Whether a string can stand as one length, colour or position in a style or an SVG attribute. */
export function isCssValue(value: unknown): value is string {
  return isContained(value, /^[\p{L}\w\s.,%#()+*/-]+$/u);
}

export function isMediaQuery(value: unknown): value is string {
  return isContained(value, /^[\w\s.,:<=>()+*/-]+$/);
}

/** A CSS length whose percentages are of `whole`, wherever it is used. */
export function ofWhole(length: string, whole: string): string {
  return `calc(${length.replace(/(-?[\d.]+(?:e[+-]?\d+)?)%/g, `($1*(${whole})/100)`)})`;
}

/** A URL as a quoted CSS `url()`, whatever characters its name has. */
export function cssUrl(url: string): string {
  return `url("${url.replace(/["\\\n\r\f]/g, (character) => `\\${character.charCodeAt(0).toString(16)} `)}")`;
}
