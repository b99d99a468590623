/** What the checks of all components are written with. Like them, not in production builds. */
import { isCssValue } from '../core/css-text.js';
import { isWithin } from '../core/values.js';
import { warnOfValue } from './warn.js';

export type Rule = [isValid: (value: unknown) => boolean, fix: string, outcome?: string];

export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 200));
  if (!value || typeof value !== 'object') return String(value);
  const entries = Object.entries(value).slice(0, 4);
  const text = (item: unknown): string => (item && typeof item === 'object' ? '…' : show(item));
  return Array.isArray(value)
    ? `[${entries.map(([, item]) => text(item)).join(', ')}]`
    : `{${entries.map(([key, item]) => `${key}: ${text(item)}`).join(', ')}}`;
}

export function oneOf(...options: unknown[]): Rule {
  return [(value) => options.includes(value), `one of ${options.map(show).join(', ')}`];
}

export function number(min = -Infinity, max = Infinity): Rule {
  const bounds =
    max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` from ${min} up` : '';
  return [(value) => isWithin(value, min, max), `a finite number${bounds}`];
}

export function parses(property: string, value: string | undefined): boolean {
  return !!value && (globalThis.CSS?.supports?.(property, value) ?? true);
}

function isColor(value: unknown): boolean {
  return isCssValue(value) && parses('color', value);
}

export function color(): Rule {
  return [isColor, 'a CSS colour such as "#345" or "var(--ink)"'];
}

export function colorList(most: number): Rule {
  return [
    (value) =>
      Array.isArray(value) && value.length > 0 && value.length <= most && value.every(isColor),
    `a list of 1 to ${most} CSS colours`,
  ];
}

export function callback(): Rule {
  return [(value) => typeof value === 'function', 'a function'];
}

export function checkProps(component: string, props: object, rules: Record<string, Rule>): void {
  for (const [name, [isValid, fix, outcome = 'ignored']] of Object.entries(rules)) {
    const value: unknown = props[name as keyof typeof props];
    if (value === undefined || value === null || isValid(value)) continue;
    warnOfValue(`${component} ${name} is ${show(value)}, which is ${outcome}. Use ${fix}.`);
  }
}
