/** The warnings about bad options of generated art. Like `checks.ts`, not in production builds. */
import { isWithin } from '../core/values.js';
import { color, colorList, oneOf, show, type Rule } from './prop-rules.js';
import { warn } from './warn.js';

function ruleFor(name: string): Rule {
  if (/^(color|shade|light|haze|foam|glow|orbColor)$/.test(name)) return color();
  const rules: Record<string, Rule> = {
    seed: [Number.isFinite, 'a finite number'],
    variant: oneOf('soft', 'flat', 'wisps'),
    orb: oneOf('sun', 'moon', false),
    lightFrom: oneOf('left', 'right'),
    colors: colorList(16),
  };
  return rules[name] ?? [(value) => isWithin(value, 0, 1), 'a number from 0 to 1'];
}

/** Not "is ignored", as with other props: a number out of range is held to the range. */
export function checkArtOption(
  component: string,
  name: string,
  value: unknown,
  [isValid, fix]: Rule,
): void {
  if (value === undefined || value === null || isValid(value)) return;
  warn(`<${component}> ${name} cannot be ${show(value)}. Use ${fix}.`);
}

export function checkArtOptions(component: string, options: object): void {
  for (const [name, value] of Object.entries(options)) {
    checkArtOption(component, name, value, ruleFor(name));
  }
}
