/** The warnings about bad options of generated art. Like `checks.ts`, not in production builds. */
import { isCssValue } from '../core/css-text.js';
import { show } from './checks.js';
import { warn } from './warn.js';

export function isColor(value: unknown): boolean {
  return isCssValue(value) && (typeof CSS === 'undefined' || CSS.supports('color', value));
}

function choose(value: unknown, ...choices: unknown[]): string | false {
  return !choices.includes(value) && `one of ${choices.map(show).join(', ')}`;
}

/** What to use instead, if the value will not do. */
function fixFor(name: string, value: unknown): string | false {
  if (name === 'seed') return !Number.isFinite(value) && 'a finite number';
  if (name === 'variant') return choose(value, 'soft', 'flat', 'wisps');
  if (name === 'orb') return choose(value, 'sun', 'moon', false);
  if (name === 'lightFrom') return choose(value, 'left', 'right');
  if (name === 'colors') {
    const isList = Array.isArray(value) && value.length > 0 && value.length <= 16;
    return !(isList && value.every(isColor)) && 'a list of 1 to 16 CSS colours';
  }
  if (/^(color|shade|light|haze|foam|glow|orbColor)$/.test(name)) {
    return !isColor(value) && 'a CSS colour such as "#345" or "var(--ink)"';
  }
  return !(typeof value === 'number' && value >= 0 && value <= 1) && 'a number from 0 to 1';
}

export function checkArtOptions(component: string, options: object): void {
  for (const [name, value] of Object.entries(options)) {
    const fix = value !== undefined && value !== null && fixFor(name, value);
    if (fix) warn(`<${component}> ${name} cannot be ${show(value)}. Use ${fix}.`);
  }
}
