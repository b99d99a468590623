/** The warnings about a complete scene's palette. Like `checks.ts`, not in production builds. */
import { isColor } from '../react/art-checks.js';
import { show } from '../react/checks.js';
import { warn } from '../react/warn.js';
import { MOST_SKY_COLORS, type ScenePalette } from './palettes.js';

function fixFor(name: string, value: unknown, own: ScenePalette): string | false {
  if (!(name in own)) return `only the names ${Object.keys(own).join(', ')}`;
  if (name !== 'sky') return !isColor(value) && 'a CSS colour such as "#345" or "var(--ink)"';
  const isList = Array.isArray(value) && value.length > 0 && value.length <= MOST_SKY_COLORS;
  return !(isList && value.every(isColor)) && `a list of 1 to ${MOST_SKY_COLORS} CSS colours`;
}

export function checkPalette(component: string, own: ScenePalette, changes: unknown): void {
  if (changes === undefined || changes === null) return;
  if (typeof changes !== 'object' || Array.isArray(changes)) {
    return warn(
      `<${component}> palette cannot be ${show(changes)}. Use an object such as {near: "#123"}.`,
    );
  }
  for (const [name, value] of Object.entries(changes)) {
    const fix = value !== undefined && fixFor(name, value, own);
    if (fix) warn(`<${component}> palette.${name} cannot be ${show(value)}. Use ${fix}.`);
  }
}
