/** The warnings about bad options of generated art. Like `checks.ts`, not in production builds. */
import { readImage } from '../model/content.js';
import { isWithin } from '../model/values.js';
import { color, colorList, oneOf, show, type Check } from './prop-checks.js';
import { warn } from './warn.js';

const VARIANTS: Record<string, string[]> = {
  Clouds: ['soft', 'flat', 'wisps', 'fog'],
  Contours: ['height', 'flow'],
  Particles: ['dust', 'fireflies', 'bubbles', 'embers', 'petals', 'confetti'],
};

function checkFor(component: string, name: string): Check {
  if (/^(color|shade|light|haze|foam|glow|fringe|orbColor)$/.test(name)) return color();
  const checks: Record<string, Check> = {
    seed: [Number.isFinite, 'a finite number'],
    variant: oneOf(...(VARIANTS[component] ?? [])),
    darkMode: oneOf('auto', 'class'),
    filled: oneOf(true, false),
    clearMiddle: oneOf(true, false),
    layers: oneOf(1, 2, 3),
    wind: [(value) => isWithin(value, -1, 1), 'a number from -1 to 1'],
    orb: oneOf('sun', 'moon', false),
    lightFrom: oneOf('left', 'right'),
    colors: colorList(16),
  };
  return checks[name] ?? [(value) => isWithin(value, 0, 1), 'a number from 0 to 1'];
}

/** Not "is ignored", as with other props: a number out of range is held to the range. */
export function checkArtOption(
  component: string,
  name: string,
  value: unknown,
  [isValid, fix]: Check,
): void {
  if (value === undefined || value === null || isValid(value)) return;
  warn(`<${component}> ${name} cannot be ${show(value)}. Use ${fix}.`);
}

export function checkArtOptions(component: string, options: object): void {
  for (const [name, value] of Object.entries(options)) {
    checkArtOption(component, name, value, checkFor(component, name));
  }
}

/** Some pieces take `color` and others `colors`, which are easily mixed up. */
export function checkColorName(component: string, props: object): void {
  const takesList = /^<(Sky|Glow|Shapes|Particles|Contours)>$/.test(component);
  const [wrong, fix] = takesList ? ['color', 'colors, a list'] : ['colors', 'color'];
  if (Reflect.get(props, wrong) != null) warn(`${component} ${wrong} is ignored. Use ${fix}.`);
}

export function checkShapeItems(images: unknown, icons: unknown): void {
  const listOf = (isItem: (value: unknown) => unknown) => (value: unknown) =>
    Array.isArray(value) && value.length <= 30 && value.every(isItem);
  checkArtOption('Shapes', 'images', images, [
    listOf(readImage),
    'a list of up to 30 URLs or imported images',
  ]);
  checkArtOption('Shapes', 'icons', icons, [
    listOf((icon) => typeof icon === 'string' || '$$typeof' in Object(icon)),
    'a list of up to 30 elements such as <Star />, or emoji',
  ]);
}
