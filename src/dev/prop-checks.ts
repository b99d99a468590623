/** What the checks of all components are written with. Like them, not in production builds. */
import { isCssValue } from '../model/css-text.js';
import { isWithin } from '../model/values.js';
import { warnOfValue } from './warn.js';

export type Check = [isValid: (value: unknown) => boolean, fix: string, outcome?: string];

export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 200));
  if (!value || typeof value !== 'object') return String(value);
  const entries = Object.entries(value).slice(0, 4);
  const text = (item: unknown): string => (item && typeof item === 'object' ? '…' : show(item));
  return Array.isArray(value)
    ? `[${entries.map(([, item]) => text(item)).join(', ')}]`
    : `{${entries.map(([key, item]) => `${key}: ${text(item)}`).join(', ')}}`;
}

export function isRecord(value: unknown): value is object {
  return !!value && typeof value === 'object' && !Array.isArray(value);
}

export function oneOf(...options: unknown[]): Check {
  return [(value) => options.includes(value), `one of ${options.map(show).join(', ')}`];
}

export function number(min = -Infinity, max = Infinity): Check {
  const bounds =
    max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` from ${min} up` : '';
  return [(value) => isWithin(value, min, max), `a finite number${bounds}`];
}

export function axes(min = -Infinity): Check {
  const isValid = (value: unknown): boolean => isWithin(value, min);
  return [
    (value) =>
      value && typeof value === 'object'
        ? Object.entries(value).every(
            ([key, item]) => /^[xy]$/.test(key) && (item === undefined || isValid(item)),
          )
        : isValid(value),
    `a finite number${min > -Infinity ? ` of at least ${min}` : ''}, or {x, y} of such numbers`,
  ];
}

export function parses(property: string, value: string | undefined): boolean {
  return !!value && (globalThis.CSS?.supports?.(property, value) ?? true);
}

/** A number with a unit, or a function. */
const LENGTH =
  /^([+-]?(\d*\.)?\d+(e[+-]?\d+)?(%|px|r?(em|ex|ch|ic|lh|cap)|([sld]?v|cq)([whib]|min|max)|[cm]m|q|in|p[tc])|[a-z-]+\(.*\))$/is;

export function isLength(length: string | undefined, property = 'top'): boolean {
  return LENGTH.test(length?.trim() ?? '') && parses(property, length);
}

function isColor(value: unknown): boolean {
  return isCssValue(value) && parses('color', value);
}

export function color(): Check {
  return [isColor, 'a CSS colour such as "#345" or "var(--ink)"'];
}

export function colorList(most: number): Check {
  return [
    (value) =>
      Array.isArray(value) && value.length > 0 && value.length <= most && value.every(isColor),
    `a list of 1 to ${most} CSS colours`,
  ];
}

export function callback(): Check {
  return [(value) => typeof value === 'function', 'a function'];
}

/** Warns of each bad value, and gives the props back without it. */
export function checkProps<Props extends object>(
  component: string,
  props: Props,
  checks: Record<string, Check>,
): Props {
  for (const [name, [isValid, fix, outcome = 'ignored']] of Object.entries(checks)) {
    const value: unknown = props[name as keyof Props];
    if (value === undefined || value === null || isValid(value)) continue;
    warnOfValue(`${component} ${name} is ${show(value)}, which is ${outcome}. Use ${fix}.`);
    // Only a browser can tell what is wrong inside a CSS function, and it must agree with the server.
    if (outcome === 'ignored' && !/^[a-z-]+\(/.test(typeof value === 'string' ? value : ''))
      props = { ...props, [name]: undefined };
  }
  return props;
}
