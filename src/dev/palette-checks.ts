/** The warnings about a complete scene's palette. Like `checks.ts`, not in production builds. */
import { checkArtOption } from './art-checks.js';
import { color, colorList, type Rule } from './prop-rules.js';

function ruleFor(name: string, own: object, mostSkyColors: number): Rule {
  if (!(name in own)) return [() => false, `only the names ${Object.keys(own).join(', ')}`];
  return name === 'sky' ? colorList(mostSkyColors) : color();
}

function isRecord(value: unknown): value is object {
  return !!value && typeof value === 'object' && !Array.isArray(value);
}

export function checkPalette(
  component: string,
  own: object,
  changes: unknown,
  mostSkyColors: number,
): void {
  checkArtOption(component, 'palette', changes, [isRecord, 'an object such as {near: "#123"}']);
  for (const [name, value] of isRecord(changes) ? Object.entries(changes) : []) {
    checkArtOption(component, `palette.${name}`, value, ruleFor(name, own, mostSkyColors));
  }
}
